#include "pictures/nonet-typeface.h"

#include <cairo.h>
#include <stdlib.h>

#define CANVAS 64
#define HEIGHT 36.0

/* Paths as in SVG, in a box 60 wide and 100 high, and O for an ellipse: its middle and radii. */
static const struct
{
  int digit;
  const char *path;
} forms[] = {
  { 1, "M30 -4 L30 104" },
  { 1, "M38 104 L38 0 L34 0 L8 22" },
  { 1, "M38 104 L38 -4 M38 0 C32 18 22 22 6 23" },
  { 1, "M32 100 L32 0 L4 10 M2 100 L60 100" },
  { 1, "M32 100 L32 0 L6 22 M2 100 L60 100" },
  { 1, "M32 100 L32 0 L12 10 M12 102 L52 102" },
  { 1, "M34 104 L34 0 L10 4" },
  { 2, "M3 32 C2 -10 58 -8 58 28 C58 58 4 62 2 100 L62 100" },
  { 2, "M2 12 C24 -8 56 -2 55 28 C54 50 28 72 2 100 L62 100" },
  { 2, "M3 26 C10 -10 54 -6 52 30 C50 55 25 78 2 100 L56 100 L62 84" },
  { 3, "M3 28 C2 -8 55 -8 55 24 C55 42 40 47 22 47 C72 44 68 100 30 100 C10 100 1 90 0 70" },
  { 3, "M3 8 C26 -6 55 0 55 24 C55 42 36 48 16 48 C74 44 70 100 26 100 C16 100 8 98 0 93" },
  { 3, "M2 0 L56 0 L22 42 C72 36 70 100 28 100 C14 100 6 96 0 86" },
  { 3, "M5 18 C18 -10 56 -2 50 22 C46 36 34 44 20 48 C70 34 70 100 20 100 L2 94" },
  { 4, "M47 104 L47 0 L43 0 L-2 72 L66 72" },
  { 4, "M47 104 L47 0 L43 0 L-2 68 L66 68 M28 102 L64 102" },
  { 4, "M44 0 L-4 71 L70 71 M44 -2 L44 104 M50 -2 L50 104" },
  { 4, "M42 -2 C30 30 14 55 0 70 L70 70 M46 28 L46 104 M52 26 L52 104" },
  { 4, "M48 0 L0 68 L72 68 M44 0 L44 102 M54 0 L54 102 M28 102 L70 102" },
  { 4, "M30 -2 L0 74 L66 74 M48 38 L48 104" },
  { 4, "M6 -2 L2 66 L64 66 M48 -2 L48 104" },
  { 5, "M56 0 L12 0 L5 50 C26 26 60 36 60 66 C60 108 4 110 1 74" },
  { 5, "M54 0 L8 0 L7 43 C34 32 59 44 59 69 C59 102 22 106 0 93" },
  { 5, "M56 0 L8 0 M56 6 L8 6 M6 -2 L6 48 C30 28 57 40 57 68 C57 108 6 106 0 90 L0 76" },
  { 5, "M56 0 L20 0 L8 34 C70 36 66 100 20 100 L2 94" },
  { 6, "O31 68 28 32 M56 24 C50 -10 1 -14 2 52 L3 70" },
  { 6, "O31 69 28 31 M54 4 C20 -8 1 14 2 52 L3 70" },
  { 6, "O30 69 29 31 M42 -2 L6 54" },
  { 6, "O31 70 28 30 M54 0 C22 2 2 30 3 70" },
  { 7, "M-2 0 L60 0 L18 104" },
  { 7, "M-2 0 L60 0 C36 30 24 62 20 104" },
  { 7, "M0 22 L3 0 L60 0 L24 104" },
  { 8, "O30 23 25 23 O30 73 29 27" },
  { 8, "O30 24 28 24 O30 74 29 26" },
  { 8, "M30 47 C-8 28 2 0 30 0 C58 0 68 28 30 47 C-12 66 -4 100 30 100 C64 100 72 66 30 47" },
  { 9, "O29 32 28 32 M4 76 C10 110 59 114 58 48 L57 30" },
  { 9, "O29 31 28 31 M6 96 C40 108 59 86 58 48 L57 30" },
  { 9, "O30 31 29 31 M18 102 L54 46" },
  { 9, "O29 30 28 30 M6 100 C38 98 58 70 57 30" },
};

/* Each form is drawn in each of these. A pen that is wider than high gives a serif's hairlines. */
typedef struct
{
  double pen_width, pen_height;
  double slant;
  int blur;
} Style;

static const Style styles[] = {
  { 9, 8, 0, 0 },   { 15, 13, 0, 0 }, { 24, 19, 0, 0 }, { 16, 6, 0, 0 },    { 26, 9, 0, 0 },
  { 13, 12, 0, 2 }, { 22, 19, 0, 2 }, { 18, 16, 0, 4 }, { 12, 9, 0.22, 0 }, { 22, 14, 0.22, 0 },
};

static NonetContour contours[G_N_ELEMENTS (forms)][G_N_ELEMENTS (styles)];

static void
add_ellipse (cairo_t *cr, const double numbers[4])
{
  cairo_save (cr);
  cairo_translate (cr, numbers[0], numbers[1]);
  cairo_scale (cr, numbers[2], numbers[3]);
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_restore (cr);
}

static void
trace (cairo_t *cr, const char *path)
{
  while (*path != '\0')
    {
      char command = *path++;
      double n[6];

      /* Where no number is left, strtol() stays put. */
      for (gsize i = 0; i < G_N_ELEMENTS (n); i++)
        n[i] = (double)strtol (path, (char **)&path, 10);

      if (command == 'M')
        cairo_move_to (cr, n[0], n[1]);
      else if (command == 'L')
        cairo_line_to (cr, n[0], n[1]);
      else if (command == 'C')
        cairo_curve_to (cr, n[0], n[1], n[2], n[3], n[4], n[5]);
      else if (command == 'O')
        add_ellipse (cr, n);
    }
}

static NonetImage *
draw (const char *path, const Style *style)
{
  NonetImage *ink = nonet_image_new (CANVAS, CANVAS, 1);
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data (ink->pixels, CAIRO_FORMAT_A8, CANVAS, CANVAS, CANVAS);
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, CANVAS / 2.0, CANVAS / 2.0);
  cairo_scale (cr, HEIGHT / 100, HEIGHT / 100);
  cairo_transform (cr, &(cairo_matrix_t){ .xx = 1, .xy = -style->slant, .yy = 1 });
  cairo_translate (cr, -30, -50);
  trace (cr, path);

  cairo_scale (cr, style->pen_width, style->pen_height);
  cairo_set_line_width (cr, 1);
  cairo_set_miter_limit (cr, 2);
  cairo_stroke (cr);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  return ink;
}

static gpointer
draw_all (gpointer unused)
{
  for (gsize form = 0; form < G_N_ELEMENTS (forms); form++)
    for (gsize style = 0; style < G_N_ELEMENTS (styles); style++)
      {
        g_autoptr (NonetImage) sharp = draw (forms[form].path, &styles[style]);
        g_autoptr (NonetImage) soft = nonet_image_blur (sharp, styles[style].blur);
        g_autoptr (NonetImage) ink = nonet_image_blur (soft, MAX (styles[style].blur - 1, 1));

        nonet_image_clear_faint (ink);
        nonet_contour_measure (&contours[form][style], ink);
      }

  return NULL;
}

void
nonet_typeface_match (const NonetContour *contour, double likeness[NONET_SIDE])
{
  static GOnce once = G_ONCE_INIT;

  g_once (&once, draw_all, NULL);

  for (int i = 0; i < NONET_SIDE; i++)
    likeness[i] = 0;

  for (gsize form = 0; form < G_N_ELEMENTS (forms); form++)
    for (gsize style = 0; style < G_N_ELEMENTS (styles); style++)
      {
        double *best = &likeness[forms[form].digit - 1];
        double match = nonet_contour_compare (contour, &contours[form][style]);

        *best = MAX (*best, match);
      }
}
