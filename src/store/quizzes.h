#pragma once

#include "quiz/draft.h"
#include "store/store.h"

G_BEGIN_DECLS

typedef struct
{
  gint64 id;
  char *title; /* (owned) */
  char *tags;  /* (owned) */
  guint n_questions;
  guint n_unfinished;
  gint64 modified; /* seconds since 1970 */
  gboolean binned;
} HuQuizInfo;

/* Part of a quiz as it now stands. Writing one twice does no harm. */
typedef struct
{
  gint64 quiz;
  HuDraft *part; /* (owned): the title, the tags, and the questions from @first on that changed */
  guint first;
  guint n_questions; /* in the whole quiz */
} HuRevision;

void hu_revision_free (HuRevision *revision);

/* Both return HuQuizInfos, newest first. A quiz is found if each word of @search is in its title,
 * tags or questions, whatever the case and accents. */
GPtrArray *hu_store_list_quizzes (HuStore *self, GError **error);
GPtrArray *hu_store_search_quizzes (HuStore *self,
                                    const char *search,
                                    gboolean binned,
                                    GError **error);

HuDraft *hu_store_load_draft (HuStore *self, gint64 id, GError **error);
/* Fails in HU_QUIZ_ERROR for a quiz that is unfinished. */
HuQuiz *hu_store_load_quiz (HuStore *self, gint64 id, GError **error);

/* These return the id, or 0. A quiz that the library already has is not added twice; a draft is. */
gint64 hu_store_add_quiz (HuStore *self, const HuQuiz *quiz, GError **error);
gint64 hu_store_add_draft (HuStore *self, HuDraft *draft, GError **error);

/* Adds @quizzes (HuQuiz) only if the library has never held any. They are listed in this order. */
gboolean hu_store_add_samples (HuStore *self, GPtrArray *quizzes, GError **error);

gboolean hu_store_bin_quiz (HuStore *self, gint64 id, gboolean binned, GError **error);
/* For good. Games keep their own copies. Emptying the bin also frees unused pictures and clips. */
gboolean hu_store_delete_quiz (HuStore *self, gint64 id, GError **error);
gboolean hu_store_empty_bin (HuStore *self, GError **error);

G_END_DECLS
