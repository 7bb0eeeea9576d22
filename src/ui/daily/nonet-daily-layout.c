#include "config.h"

#include "ui/daily/nonet-daily-layout.h"

#define GAP 24
#define HEADER_GAP 9
#define SIDE_WIDTH 300
#define MIN_STAGES_WIDTH 320
#define STAGES_WIDTH 440
#define MAX_STAGES_WIDTH 700

enum
{
  PART_HEADER,
  PART_STAGES,
  PART_SIDE,
  N_PARTS
};

typedef struct
{
  GtkAllocation parts[N_PARTS];
  int height;
} Plan;

static GtkWidget *
get_part (GtkWidget *widget, int part)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);

  for (; part > 0; part--)
    child = gtk_widget_get_next_sibling (child);

  return child;
}

static int
measure_child (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (child, orientation, for_size, &minimum, NULL, NULL, NULL);

  return minimum;
}

static int
get_min_width (GtkWidget *widget)
{
  int width = 0;

  for (int part = 0; part < N_PARTS; part++)
    width = MAX (width, measure_child (get_part (widget, part), GTK_ORIENTATION_HORIZONTAL, -1));

  return width;
}

/* Returns its lower edge. */
static int
plan_part (Plan *plan, GtkWidget *widget, int part, int x, int y, int width)
{
  int height = measure_child (get_part (widget, part), GTK_ORIENTATION_VERTICAL, width);

  plan->parts[part] = (GtkAllocation){ x, y, width, height };
  plan->height = MAX (plan->height, y + height);

  return y + height;
}

static Plan
make_plan (GtkWidget *widget, int width, int wanted_stages)
{
  int min_width = get_min_width (widget);
  int side = MAX (SIDE_WIDTH, min_width);
  gboolean wide = width - GAP - side >= MAX (MIN_STAGES_WIDTH, min_width);
  int stages = wide ? MIN (width - GAP - side, wanted_stages) : MIN (width, STAGES_WIDTH);
  Plan plan = { 0 };
  int total;
  int x;
  int y;

  stages = MAX (stages, min_width);
  total = wide ? MIN (stages + GAP + MAX (side, stages * 3 / 5), width) : stages;
  x = (width - total) / 2;
  y = plan_part (&plan, widget, PART_HEADER, x, 0, total) + HEADER_GAP;
  plan_part (&plan, widget, PART_STAGES, x, y, stages);

  if (wide)
    plan_part (&plan, widget, PART_SIDE, x + stages + GAP, y, total - stages - GAP);
  else
    plan_part (&plan, widget, PART_SIDE, x, plan.height + GAP, total);

  return plan;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure_columns (GtkWidget *widget,
                 GtkOrientation orientation,
                 int for_size,
                 int *minimum,
                 int *natural,
                 int *minimum_baseline,
                 int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = get_min_width (widget);
    }
  else
    {
      /* With no width given, the answer must be the least for any width. */
      int least_wide = MIN_STAGES_WIDTH + GAP + SIDE_WIDTH;

      *minimum = make_plan (widget, for_size >= 0 ? for_size : least_wide, STAGES_WIDTH).height;
    }

  *natural = *minimum;
}

/* The stages get as much taller as wider, so they can take half of the height that is to spare. */
static void
allocate_columns (GtkWidget *widget, int width, int height, int baseline)
{
  int spare = MAX (height - make_plan (widget, width, STAGES_WIDTH).height, 0);
  Plan plan = make_plan (widget, width, MIN (STAGES_WIDTH + spare / 2, MAX_STAGES_WIDTH));

  for (int part = 0; part < N_PARTS; part++)
    {
      GtkAllocation *area = &plan.parts[part];

      area->y += MAX (height - plan.height, 0) / 2;
      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        area->x = width - area->x - area->width;

      gtk_widget_size_allocate (get_part (widget, part), area, -1);
    }
}

GtkLayoutManager *
nonet_daily_layout_new (void)
{
  return gtk_custom_layout_new (get_request_mode, measure_columns, allocate_columns);
}
