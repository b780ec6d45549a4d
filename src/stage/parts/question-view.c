#include "stage/parts/question-view.h"

#include "widgets/fit-label.h"
#include "widgets/picture.h"
#include "widgets/style.h"
#include "widgets/widget.h"

#define ROW_GAP 12
#define COLUMN_GAP 32
#define ESSENTIAL_HEIGHT 560
#define REMINDER_HEIGHT 220
#define MIN_REMINDER_HEIGHT 100

/* The most that a text above the picture takes of the height, and a picture beside the text of
 * the width. */
#define MAX_HEADING_SHARE 0.3
#define MAX_PICTURE_SHARE 0.55
/* A text that needs more than this many times the room above the picture goes beside it. */
#define MAX_SQUEEZE 1.5

struct _HuQuestionView
{
  GtkWidget parent_instance;

  GtkWidget *text;
  GtkWidget *picture;
  HuPictureRole role;
};

G_DEFINE_FINAL_TYPE (HuQuestionView, hu_question_view, GTK_TYPE_WIDGET)

static GtkSizeRequestMode
hu_question_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
hu_question_view_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  HuQuestionView *self = HU_QUESTION_VIEW (widget);

  gtk_widget_measure (self->text, orientation, for_size, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL || !gtk_widget_get_visible (self->picture))
    return;

  if (self->role == HU_PICTURE_ESSENTIAL)
    *natural += ESSENTIAL_HEIGHT;
  else
    *natural = MAX (*natural, REMINDER_HEIGHT);
}

static void
place_in_column (HuQuestionView *self, int width, int height, int text_height, int picture_height)
{
  int y = (height - text_height - ROW_GAP - picture_height) / 2;

  hu_widget_place (self->text, &GRAPHENE_RECT_INIT (0, y, width, text_height), 1);
  hu_widget_place (self->picture,
                   &GRAPHENE_RECT_INIT (0, y + text_height + ROW_GAP, width, picture_height), 1);
}

static void
place_in_row (HuQuestionView *self, int width, int height, int picture_width)
{
  int text_width, x;

  gtk_widget_measure (self->text, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &text_width, NULL, NULL);
  text_width = MIN (text_width, width - picture_width - COLUMN_GAP);
  x = (width - picture_width - COLUMN_GAP - text_width) / 2;

  hu_widget_place (self->picture, &GRAPHENE_RECT_INIT (x, 0, picture_width, height), 1);
  hu_widget_place (self->text,
                   &GRAPHENE_RECT_INIT (x + picture_width + COLUMN_GAP, 0, text_width, height), 1);
}

static void
hu_question_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HuQuestionView *self = HU_QUESTION_VIEW (widget);
  gboolean has_room = self->role == HU_PICTURE_ESSENTIAL || height >= MIN_REMINDER_HEIGHT;
  double aspect, width_under, width_beside;
  int wanted, heading;

  gtk_widget_set_child_visible (self->picture, has_room);
  if (!has_room || !gtk_widget_get_visible (self->picture))
    {
      hu_widget_place (self->text, &GRAPHENE_RECT_INIT (0, 0, width, height), 1);
      return;
    }

  gtk_widget_measure (self->text, GTK_ORIENTATION_VERTICAL, width, NULL, &wanted, NULL, NULL);
  heading = MIN (wanted, (int) (height * MAX_HEADING_SHARE));
  aspect = hu_picture_get_aspect (HU_PICTURE (self->picture));
  width_under = MIN (width, (height - heading - ROW_GAP) * aspect);
  width_beside = MIN (width * MAX_PICTURE_SHARE, height * aspect);

  if (width_under > width_beside && wanted <= heading * MAX_SQUEEZE)
    place_in_column (self, width, height, heading, MAX ((int) (width_under / aspect), 1));
  else
    place_in_row (self, width, height, MAX ((int) width_beside, 1));
}

static void
hu_question_view_dispose (GObject *object)
{
  hu_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (hu_question_view_parent_class)->dispose (object);
}

static void
hu_question_view_class_init (HuQuestionViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hu_question_view_dispose;
  widget_class->get_request_mode = hu_question_view_get_request_mode;
  widget_class->measure = hu_question_view_measure;
  widget_class->size_allocate = hu_question_view_size_allocate;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
hu_question_view_init (HuQuestionView *self)
{
  self->text = g_object_new (HU_TYPE_FIT_LABEL, NULL);
  self->picture = g_object_new (HU_TYPE_PICTURE, NULL);
  gtk_widget_set_parent (self->text, GTK_WIDGET (self));
  gtk_widget_set_parent (self->picture, GTK_WIDGET (self));
}

void
hu_question_view_show (HuQuestionView *self, const HuQuestion *question, HuPictureRole role)
{
  self->role = role;
  hu_fit_label_set_quiz_text (HU_FIT_LABEL (self->text), question->text);
  if (question->picture != NULL)
    hu_picture_load (HU_PICTURE (self->picture), question->picture->full, question->picture->alt);
  hu_style_set_class (GTK_WIDGET (self), "illustrated", gtk_widget_get_visible (self->picture));
}
