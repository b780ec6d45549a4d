#pragma once

#include "server/wire.h"

G_BEGIN_DECLS

typedef enum
{
  HU_WIRE_IN,
  HU_WIRE_OUT,
} HuWireDirection;

/* wire.c */
gssize hu_wire_read (HuWire *self, void *buffer, gsize size, GError **error);
gssize hu_wire_write (HuWire *self, const void *buffer, gsize size, GError **error);
gboolean hu_wire_is_ready (HuWire *self, HuWireDirection direction);
GSource *hu_wire_create_source (HuWire *self, HuWireDirection direction, GCancellable *cancellable);

/* wire-ends.c: the two halves that GIOStream asks for. They do not keep the wire alive. */
GInputStream *hu_wire_input_new (HuWire *wire);
GOutputStream *hu_wire_output_new (HuWire *wire);

G_END_DECLS
