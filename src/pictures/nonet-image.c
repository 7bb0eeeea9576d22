#include "pictures/nonet-image.h"

#include <string.h>

NonetImage *
nonet_image_new (int width, int height, int n_channels)
{
  NonetImage *self = g_malloc0 (sizeof *self + (gsize)width * height * n_channels);

  self->width = width;
  self->height = height;
  self->n_channels = n_channels;

  return self;
}

NonetImage *
nonet_image_halve (const NonetImage *self)
{
  int n = self->n_channels;
  NonetImage *half = nonet_image_new (self->width / 2, self->height / 2, n);
  guint8 *to = half->pixels;

  for (int y = 0; y < half->height; y++)
    for (int x = 0; x < half->width; x++)
      {
        const guint8 *above = nonet_image_at (self, 2 * x, 2 * y);
        const guint8 *below = nonet_image_at (self, 2 * x, 2 * y + 1);

        for (int i = 0; i < n; i++)
          *to++ = (above[i] + above[n + i] + below[i] + below[n + i] + 2) / 4;
      }

  return half;
}

NonetImage *
nonet_image_crop (const NonetImage *self, int left, int top, int width, int height)
{
  NonetImage *part = nonet_image_new (width, height, self->n_channels);
  gsize stride = (gsize)width * self->n_channels;

  for (int y = 0; y < height; y++)
    memcpy (part->pixels + y * stride, nonet_image_at (self, left, top + y), stride);

  return part;
}

NonetImage *
nonet_image_turn (const NonetImage *self)
{
  NonetImage *turned = nonet_image_new (self->height, self->width, self->n_channels);
  guint8 *to = turned->pixels;

  for (int y = 0; y < turned->height; y++)
    for (int x = 0; x < turned->width; x++)
      for (int i = 0; i < self->n_channels; i++)
        *to++ = nonet_image_at (self, y, self->height - 1 - x)[i];

  return turned;
}

NonetImage *
nonet_image_to_gray (const NonetImage *self)
{
  NonetImage *gray = nonet_image_new (self->width, self->height, 1);
  const guint8 *from = self->pixels;

  for (int i = 0; i < self->width * self->height; i++, from += 3)
    gray->pixels[i] = (3 * from[0] + 6 * from[1] + from[2] + 5) / 10;

  return gray;
}

/* Blurs each row, and writes it as a column. */
static NonetImage *
blur_across (const NonetImage *self, int radius)
{
  NonetImage *blurred = nonet_image_new (self->height, self->width, 1);
  int last = self->width - 1;

  for (int y = 0; y < self->height; y++)
    {
      const guint8 *row = nonet_image_at (self, 0, y);
      int sum = radius;

      for (int x = -radius; x <= radius; x++)
        sum += row[CLAMP (x, 0, last)];

      for (int x = 0; x <= last; x++)
        {
          blurred->pixels[x * self->height + y] = sum / (2 * radius + 1);
          sum += row[MIN (x + radius + 1, last)] - row[MAX (x - radius, 0)];
        }
    }

  return blurred;
}

NonetImage *
nonet_image_blur (const NonetImage *self, int radius)
{
  g_autoptr (NonetImage) across = blur_across (self, radius);

  return blur_across (across, radius);
}

void
nonet_image_invert (NonetImage *self)
{
  for (int i = 0; i < self->width * self->height * self->n_channels; i++)
    self->pixels[i] = 255 - self->pixels[i];
}

void
nonet_image_clear_faint (NonetImage *self)
{
  int level = nonet_image_get_quantile (self, 0, 0, 1) / 4;

  for (int i = 0; i < self->width * self->height; i++)
    self->pixels[i] = MAX (self->pixels[i] - level, 0);
}

int
nonet_image_get_quantile (const NonetImage *self, int channel, int margin, double share)
{
  int counts[256] = { 0 };
  int rank = (int)(share * ((self->width - 2 * margin) * (self->height - 2 * margin) - 1));
  int value = 0;

  for (int y = margin; y < self->height - margin; y++)
    for (int x = margin; x < self->width - margin; x++)
      counts[nonet_image_at (self, x, y)[channel]]++;

  while (rank >= counts[value])
    rank -= counts[value++];

  return value;
}
