#include "teacher/editor/preview.h"

#include "quiz/draft.h"
#include "stage/canvas.h"
#include "stage/scenes/scenes.h"
#include "store/media.h"

#define TYPING_PAUSE_MS 120

struct _HuPreview
{
  GtkWidget parent_instance;

  GtkWidget *canvas;
  HuStore *store; /* (owned) (nullable) */
  char *json;     /* (owned) (nullable) */
  guint redraw_id;
};

G_DEFINE_FINAL_TYPE (HuPreview, hu_preview, GTK_TYPE_WIDGET)

/* The stage shows no key, so any will do for a question that still lacks one. Failing that, there
 * is only the text to show. */
static HuQuestion *
make_playable (const char *json)
{
  g_autoptr (JsonObject) object = hu_draft_read_question (json);
  HuQuestion *question;

  if (*hu_draft_get_text (object) == '\0')
    json_object_set_string_member (object, "text", "…");

  json_object_set_int_member (object, "correct", 0);
  question = hu_question_parse (object, NULL);
  json_object_set_boolean_member (object, "correct", TRUE);
  question = question != NULL ? question : hu_question_parse (object, NULL);
  json_object_set_string_member (object, "kind", "slide");
  json_object_set_null_member (object, "option_pictures");
  return question != NULL ? question : hu_question_parse (object, NULL);
}

static HuScene *
new_scene (HuQuestion *question, HuStore *store)
{
  g_autoptr (HuQuiz) quiz = hu_quiz_new ("");
  g_autoptr (HuGame) game = NULL;
  g_autoptr (HuHostView) view = NULL;
  gboolean asks = hu_question_takes_answers (question);
  HuScene *scene = asks ? hu_answering_scene_new () : hu_reading_scene_new ();

  g_ptr_array_add (quiz->questions, question);
  hu_store_load_media (store, quiz, NULL);
  game = hu_game_new (hu_record_new (quiz, &(HuGameOptions){ HU_PACE_MANUAL }, 0), 0);
  while (hu_game_get_phase (game) != (asks ? HU_PHASE_ANSWERING : HU_PHASE_QUESTION))
    hu_game_command (game, &(HuCommand){ HU_COMMAND_NEXT }, 0, NULL);
  hu_game_command (game, &(HuCommand){ HU_COMMAND_PAUSE }, 0, NULL);

  view = hu_host_view_new (game, 0);
  hu_scene_show_view (scene, view);
  hu_scene_show_counts (scene, &(HuCounts){ 0 });
  hu_scene_freeze (scene);
  return scene;
}

static void
redraw (gpointer data)
{
  HuPreview *self = data;
  HuQuestion *question = make_playable (self->json);

  self->redraw_id = 0;
  adw_bin_set_child (ADW_BIN (self->canvas),
                     question != NULL ? GTK_WIDGET (new_scene (question, self->store)) : NULL);
}

void
hu_preview_show (HuPreview *self, HuStore *store, const char *json)
{
  g_set_object (&self->store, store);
  g_free (self->json);
  self->json = g_strdup (json);
  g_clear_handle_id (&self->redraw_id, g_source_remove);
  self->redraw_id = g_timeout_add_once (TYPING_PAUSE_MS, redraw, self);
}

static GtkSizeRequestMode
hu_preview_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
hu_preview_measure (GtkWidget *widget,
                    GtkOrientation orientation,
                    int for_size,
                    int *minimum,
                    int *natural,
                    int *minimum_baseline,
                    int *natural_baseline)
{
  /* GTK wants a child measured before it is given a size. */
  gtk_widget_measure (HU_PREVIEW (widget)->canvas, orientation, -1, NULL, NULL, NULL, NULL);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    *natural = MAX (for_size, 0) * 9 / 16;
}

static void
hu_preview_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (HU_PREVIEW (widget)->canvas, width, height, -1, NULL);
}

static void
hu_preview_dispose (GObject *object)
{
  HuPreview *self = HU_PREVIEW (object);

  g_clear_handle_id (&self->redraw_id, g_source_remove);
  g_clear_pointer (&self->canvas, gtk_widget_unparent);
  g_clear_pointer (&self->json, g_free);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (hu_preview_parent_class)->dispose (object);
}

static void
hu_preview_class_init (HuPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hu_preview_dispose;
  widget_class->get_request_mode = hu_preview_get_request_mode;
  widget_class->measure = hu_preview_measure;
  widget_class->size_allocate = hu_preview_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
hu_preview_init (HuPreview *self)
{
  self->canvas = g_object_new (HU_TYPE_CANVAS, NULL);
  gtk_widget_set_parent (self->canvas, GTK_WIDGET (self));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}
