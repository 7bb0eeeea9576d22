#include "config.h"

#include "ui/statistics/nonet-time-plot.h"

#include <glib/gi18n.h>
#include <math.h>

#include "engine/nonet-clock.h"
#include "ui/widgets/nonet-dates.h"
#include "ui/widgets/nonet-style.h"

#define MOST_STEPS 4
#define GAP 8.0
#define MARK_RADIUS 4.0
#define LEGEND_SAMPLE 14.0

struct _NonetTimePlot
{
  GtkWidget parent_instance;

  GArray *wins;
  gint64 median;
};

/* What one drawing needs. The axes enclose the area from left to right and top to bottom. */
typedef struct
{
  cairo_t *cr;
  PangoLayout *layout;
  const NonetPalette *palette;
  const NonetResult *wins;
  guint n_wins;
  gint64 step; /* milliseconds between two lines of the scale */
  gint64 ceiling;
  double left, right, top, bottom;
} Plot;

G_DEFINE_FINAL_TYPE (NonetTimePlot, nonet_time_plot, GTK_TYPE_WIDGET)

/* Steps that are round on a clock. */
static gint64
choose_step (gint64 longest)
{
  static const int seconds[] = { 5, 15, 30, 60, 120, 180, 300, 600, 900, 1800, 3600 };
  gint64 step = 0;

  for (guint i = 0; step * MOST_STEPS <= longest; i++)
    step = i < G_N_ELEMENTS (seconds) ? seconds[i] * G_GINT64_CONSTANT (1000) : step * 2;

  return step;
}

static void
choose_scale (Plot *plot, gint64 median)
{
  gint64 longest = MAX (median, 0);

  for (guint i = 0; i < plot->n_wins; i++)
    longest = MAX (longest, plot->wins[i].time);

  plot->step = choose_step (longest);
  while (plot->ceiling <= longest)
    plot->ceiling += plot->step;
}

static double
x_of_win (const Plot *plot, guint index)
{
  double width = plot->right - plot->left - 2 * MARK_RADIUS;

  return plot->left + MARK_RADIUS + width * (index + 0.5) / plot->n_wins;
}

/* In the middle of a pixel, which keeps level lines sharp. */
static double
y_of_time (const Plot *plot, gint64 time)
{
  return floor (plot->bottom - (plot->bottom - plot->top) * (double)time / (double)plot->ceiling) +
         0.5;
}

static PangoRectangle
set_text (const Plot *plot, const char *text)
{
  PangoRectangle extents;

  pango_layout_set_text (plot->layout, text, -1);
  pango_layout_get_pixel_extents (plot->layout, NULL, &extents);

  return extents;
}

/* Centred on @y. An @align of 0 starts the text at @x, and 1 ends it there. */
static void
draw_text (const Plot *plot, const char *text, double x, double y, double align)
{
  PangoRectangle extents = set_text (plot, text);

  nonet_color_set_source (plot->palette->note, plot->cr);
  cairo_move_to (plot->cr, round (x - align * extents.width), round (y - extents.height / 2.0));
  pango_cairo_show_layout (plot->cr, plot->layout);
  cairo_new_path (plot->cr);
}

static void
draw_level_line (const Plot *plot, double from, double to, double y, NonetColor color)
{
  nonet_color_set_source (color, plot->cr);
  cairo_set_line_width (plot->cr, 1);
  cairo_move_to (plot->cr, from, y);
  cairo_line_to (plot->cr, to, y);
  cairo_stroke (plot->cr);
}

static void
draw_median (const Plot *plot, double from, double to, double y)
{
  cairo_set_dash (plot->cr, (double[]){ 5, 4 }, 2, 0);
  draw_level_line (plot, from, to, y, plot->palette->note);
  cairo_set_dash (plot->cr, NULL, 0, 0);
}

/* A disc, or for a win with help a hollow diamond. */
static void
draw_mark (const Plot *plot, double x, double y, gboolean helped)
{
  cairo_t *cr = plot->cr;

  cairo_save (cr);
  cairo_translate (cr, x, y);

  if (helped)
    {
      cairo_rotate (cr, G_PI_4);
      cairo_rectangle (cr, -MARK_RADIUS, -MARK_RADIUS, 2 * MARK_RADIUS, 2 * MARK_RADIUS);
      nonet_color_set_source (plot->palette->cell, cr);
      cairo_fill_preserve (cr);
      nonet_color_set_source (plot->palette->note, cr);
      cairo_set_line_width (cr, 1.5);
      cairo_stroke (cr);
    }
  else
    {
      cairo_arc (cr, 0, 0, MARK_RADIUS, 0, 2 * G_PI);
      nonet_color_set_source (plot->palette->entry, cr);
      cairo_fill (cr);
    }

  cairo_restore (cr);
}

static void
draw_scale (const Plot *plot)
{
  NonetColor faint = nonet_color_mix (plot->palette->cell, plot->palette->line, 0.3);

  for (gint64 time = 0; time <= plot->ceiling; time += plot->step)
    {
      g_autofree char *text = nonet_clock_format (time);
      double y = y_of_time (plot, time);

      draw_level_line (plot, plot->left, plot->right, y, time == 0 ? plot->palette->line : faint);
      draw_text (plot, text, plot->left - GAP, y, 1);
    }
}

static void
draw_dates (const Plot *plot, double y)
{
  g_autofree char *first = nonet_dates_dup_short (plot->wins[0].ended);
  g_autofree char *last = nonet_dates_dup_short (plot->wins[plot->n_wins - 1].ended);

  if (g_str_equal (first, last))
    {
      draw_text (plot, first, (plot->left + plot->right) / 2, y, 0.5);
      return;
    }

  draw_text (plot, first, plot->left, y, 0);
  draw_text (plot, last, plot->right, y, 1);
}

/* The line joins only the wins without help, since the others say little about progress. */
static void
draw_wins (const Plot *plot)
{
  for (guint i = 0; i < plot->n_wins; i++)
    if (!plot->wins[i].helped)
      cairo_line_to (plot->cr, x_of_win (plot, i), y_of_time (plot, plot->wins[i].time));

  nonet_color_set_source (nonet_color_mix (plot->palette->cell, plot->palette->entry, 0.45),
                          plot->cr);
  cairo_set_line_width (plot->cr, 2);
  cairo_set_line_join (plot->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (plot->cr);

  for (guint i = 0; i < plot->n_wins; i++)
    draw_mark (plot, x_of_win (plot, i), y_of_time (plot, plot->wins[i].time),
               plot->wins[i].helped);
}

/* Long translations take more than one line. Returns where the last line ends. */
static double
draw_legend (const Plot *plot, double line_height, gboolean has_median)
{
  const char *names[] = { _ ("Without help"), _ ("With help"), _ ("Median") };
  double indent = LEGEND_SAMPLE + GAP / 2;
  double x = 0;
  double y = line_height / 2;

  for (int i = 0; i < (has_median ? 3 : 2); i++)
    {
      double width = indent + set_text (plot, names[i]).width;

      if (x > 0 && x + width > plot->right)
        {
          x = 0;
          y += line_height;
        }

      if (i < 2)
        draw_mark (plot, x + LEGEND_SAMPLE / 2, y, i == 1);
      else
        draw_median (plot, x, x + LEGEND_SAMPLE, floor (y) + 0.5);

      draw_text (plot, names[i], x + indent, y, 0);
      x += width + 2 * GAP;
    }

  return y + line_height / 2;
}

/* The size that holds any label of the scale. Not every font has digits of one width. */
static PangoRectangle
measure_scale (const Plot *plot)
{
  PangoRectangle widest = { 0 };

  for (gint64 time = 0; time <= plot->ceiling; time += plot->step)
    {
      g_autofree char *text = nonet_clock_format (time);
      PangoRectangle extents = set_text (plot, text);

      if (extents.width > widest.width)
        widest = extents;
    }

  return widest;
}

static void
draw (Plot *plot, gint64 median, int width, int height)
{
  PangoRectangle label = measure_scale (plot);

  plot->left = label.width + GAP;
  plot->right = width;
  plot->top = draw_legend (plot, label.height, median != NONET_NO_TIME) + label.height + GAP / 2;
  plot->bottom = height - label.height - GAP;

  draw_scale (plot);
  draw_dates (plot, height - label.height / 2.0);
  if (median != NONET_NO_TIME)
    draw_median (plot, plot->left, plot->right, y_of_time (plot, median));
  draw_wins (plot);
}

static void
nonet_time_plot_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NonetTimePlot *self = NONET_TIME_PLOT (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  Plot plot = { .palette = nonet_style_get_palette () };

  if (self->wins == NULL)
    return;

  plot.cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, (float)width, (float)height));
  plot.layout = gtk_widget_create_pango_layout (widget, NULL);
  plot.wins = &g_array_index (self->wins, NonetResult, 0);
  plot.n_wins = self->wins->len;

  choose_scale (&plot, self->median);
  draw (&plot, self->median, width, height);

  g_object_unref (plot.layout);
  cairo_destroy (plot.cr);
}

static void
nonet_time_plot_finalize (GObject *object)
{
  g_clear_pointer (&NONET_TIME_PLOT (object)->wins, g_array_unref);

  G_OBJECT_CLASS (nonet_time_plot_parent_class)->finalize (object);
}

static void
nonet_time_plot_class_init (NonetTimePlotClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nonet_time_plot_finalize;
  widget_class->snapshot = nonet_time_plot_snapshot;

  gtk_widget_class_set_css_name (widget_class, "timeplot");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
nonet_time_plot_init (NonetTimePlot *self)
{
  nonet_style_watch (GTK_WIDGET (self), gtk_widget_queue_draw);
}

void
nonet_time_plot_set (NonetTimePlot *self, GArray *wins, gint64 median)
{
  g_return_if_fail (wins->len > 0);

  g_array_ref (wins);
  g_clear_pointer (&self->wins, g_array_unref);
  self->wins = wins;
  self->median = median;

  gtk_widget_queue_draw (GTK_WIDGET (self));
}
