#pragma once

#include "room/room.h"

G_BEGIN_DECLS

typedef struct
{
  HuRoom *room;
  const char *url;
  guint16 port;
} HuOpening;

/* One way of telling a game's events: as sentences, or as JSON. Each appends whole lines. */
typedef struct
{
  void (*opened) (GString *out, const HuOpening *opening);
  void (*moved) (GString *out, const HuOpening *opening);
  void (*phase) (GString *out, const HuHostView *view);
  void (*uncovered) (GString *out, const HuHostView *view);
  void (*pause) (GString *out, const HuHostView *view);
  void (*joined) (GString *out, const char *name, guint n_players);
  void (*request) (GString *out, const HuRequest *request);
  /* The outcome of a typed command; @failure is NULL if it was carried out. */
  void (*command) (GString *out, const char *name, const char *failure);
} HuVoice;

extern const HuVoice hu_voice_json;
extern const HuVoice hu_voice_plain;

G_END_DECLS
