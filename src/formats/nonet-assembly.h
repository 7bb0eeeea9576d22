/* NonetAssembly: collects what a file states, and makes a puzzle of it.
 *
 * A rule that Nonet lacks is refused by name.
 */

#pragma once

#include "core/nonet-puzzle.h"
#include "formats/nonet-symbols.h"

#define NONET_ASSEMBLY_NO_REGION NONET_SIDE

typedef struct
{
  guint8 givens[NONET_CELLS];
  guint8 regions[NONET_CELLS]; /* 0 to 8; at first the boxes */
  NonetPuzzlePosition position;
  GArray *houses; /* the extra ones, as NonetCells */
  GArray *cages;
  GArray *constraints;
  NonetGlobals globals;
  NonetShading shading;
  GPtrArray *lacking; /* the names of the rules that Nonet lacks */

  /* Each is NULL, or belongs to the assembly. */
  char *title;
  char *author;
  char *description;
} NonetAssembly;

NonetAssembly nonet_assembly_begin (void);
void nonet_assembly_clear (NonetAssembly *self);

void nonet_assembly_add_diagonals (NonetAssembly *self);
/* With fewer than nine @cells, their digits only differ. */
void nonet_assembly_add_house (NonetAssembly *self, NonetCells cells);
/* @constraint need not be valid. */
void nonet_assembly_add_constraint (NonetAssembly *self, const NonetConstraint *constraint);
/* A @sum below 1 stands for none. */
void nonet_assembly_add_cage (NonetAssembly *self, NonetCells cells, int sum);
/* Makes cages of the cells that have the same label, each with its sum in one of its cells.
 * A lone cell without a sum is in no cage.
 */
void nonet_assembly_add_cages (NonetAssembly *self,
                               const guint8 labels[NONET_CELLS],
                               const int sums[NONET_CELLS]);
/* Notes a rule that Nonet lacks. @name is translated, or is the file's own word. */
void nonet_assembly_lack (NonetAssembly *self, const char *name);
/* Fails at once for such a rule, as the three below would. */
gboolean nonet_assembly_refuse_rule (const char *name, GError **error);

NonetRules *nonet_assembly_make_rules (NonetAssembly *self, GError **error);
/* With other @regions than its own, which are as in a NonetRulesSpec. */
NonetRules *nonet_assembly_make_rules_with (NonetAssembly *self,
                                            const guint8 *regions,
                                            GError **error);
NonetPuzzle *nonet_assembly_finish (NonetAssembly *self, GError **error);

/* For the formats that only say which cells touch. Each cell starts in a group of its own, and a
 * group's label is its first cell.
 */
void nonet_labels_init (guint8 labels[NONET_CELLS]);
void nonet_labels_join (guint8 labels[NONET_CELLS], int one, int other);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NonetAssembly, nonet_assembly_clear)
