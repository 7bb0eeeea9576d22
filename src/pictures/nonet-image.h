/* NonetImage: pixels of one or three bytes, and the few operations that reading a grid needs. */

#pragma once

#include <glib.h>

typedef struct
{
  int width;
  int height;
  int n_channels; /* 1 for gray; 3 for red, green and blue */
  guint8 pixels[];
} NonetImage;

/* A place in an image, or a step across it. The middle of the first pixel is at 0, 0. */
typedef struct
{
  double x, y;
} NonetVector;

/* All black. */
NonetImage *nonet_image_new (int width, int height, int n_channels);

/* Each of these makes a new image. */
NonetImage *nonet_image_halve (const NonetImage *self);
NonetImage *nonet_image_crop (const NonetImage *self, int left, int top, int width, int height);
/* By a quarter, clockwise. */
NonetImage *nonet_image_turn (const NonetImage *self);
NonetImage *nonet_image_to_gray (const NonetImage *self);
/* The mean of the gray square that reaches @radius pixels from each. */
NonetImage *nonet_image_blur (const NonetImage *self, int radius);

/* Swaps light and dark, in place. */
void nonet_image_invert (NonetImage *self);
/* Takes a quarter of its highest value from all of a gray image, which clears it of faint noise. */
void nonet_image_clear_faint (NonetImage *self);

/* The value that a @share of the pixels are below, in the square @margin within the edges. */
int nonet_image_get_quantile (const NonetImage *self, int channel, int margin, double share);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetImage, g_free)

static inline const guint8 *
nonet_image_at (const NonetImage *self, int x, int y)
{
  return self->pixels + ((gsize)y * self->width + x) * self->n_channels;
}

/* Interpolates, in an image of at least 2 by 2. Beyond its edge, the edge goes on. */
static inline double
nonet_image_sample (const NonetImage *self, NonetVector at, int channel)
{
  double x = CLAMP (at.x, 0, self->width - 1.001);
  double y = CLAMP (at.y, 0, self->height - 1.001);
  const guint8 *above = nonet_image_at (self, (int)x, (int)y) + channel;
  const guint8 *below = above + (gsize)self->width * self->n_channels;
  double top = above[0] + (x - (int)x) * (above[self->n_channels] - above[0]);
  double bottom = below[0] + (x - (int)x) * (below[self->n_channels] - below[0]);

  return top + (y - (int)y) * (bottom - top);
}

static inline NonetVector
nonet_vector_move (NonetVector from, NonetVector step, double times)
{
  return (NonetVector){ from.x + step.x * times, from.y + step.y * times };
}

static inline NonetVector
nonet_vector_between (NonetVector from, NonetVector to)
{
  return nonet_vector_move (to, from, -1);
}

/* @from at a @share of 0, @to at 1. */
static inline NonetVector
nonet_vector_mix (NonetVector from, NonetVector to, double share)
{
  return nonet_vector_move (from, nonet_vector_between (from, to), share);
}

/* The area that the two span; positive if @other is clockwise of @self. */
static inline double
nonet_vector_cross (NonetVector self, NonetVector other)
{
  return self.x * other.y - self.y * other.x;
}
