#include "teacher/quiz-item.h"

struct _HuQuizItem
{
  GObject parent_instance;

  HuQuizInfo info;
};

G_DEFINE_FINAL_TYPE (HuQuizItem, hu_quiz_item, G_TYPE_OBJECT)

static void
hu_quiz_item_finalize (GObject *object)
{
  g_free (HU_QUIZ_ITEM (object)->info.title);
  g_free (HU_QUIZ_ITEM (object)->info.tags);

  G_OBJECT_CLASS (hu_quiz_item_parent_class)->finalize (object);
}

static void
hu_quiz_item_class_init (HuQuizItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hu_quiz_item_finalize;
}

static void
hu_quiz_item_init (HuQuizItem *self)
{
}

HuQuizItem *
hu_quiz_item_new (const HuQuizInfo *info)
{
  HuQuizItem *self = g_object_new (HU_TYPE_QUIZ_ITEM, NULL);

  self->info = *info;
  self->info.title = g_strdup (info->title);
  self->info.tags = g_strdup (info->tags);
  return self;
}

const HuQuizInfo *
hu_quiz_item_get_info (HuQuizItem *self)
{
  return &self->info;
}

gboolean
hu_quiz_item_matches (HuQuizItem *self, const HuQuizInfo *info)
{
  return self->info.id == info->id && self->info.modified == info->modified &&
         self->info.n_questions == info->n_questions &&
         self->info.n_unfinished == info->n_unfinished && self->info.binned == info->binned &&
         g_str_equal (self->info.tags, info->tags) && g_str_equal (self->info.title, info->title);
}
