/* The loop of every command that reads puzzles. */

#pragma once

#include "cli/nonet-pipeline.h"

/* Passes each puzzle in @files through @funcs and prints the results, up to the first error.
 * Standard input is read for the name "-", and if @files is NULL. Each file numbers its tasks
 * from 1.
 *
 * @output is the file that the command writes, or NULL for standard output. If that is one of the
 * inputs, under any name, nothing is read.
 */
gboolean nonet_input_for_each (GStrv files,
                               const char *output,
                               const NonetPipelineFuncs *funcs,
                               GError **error);

/* For what needs more than the rules and givens of @task, to which the puzzle belongs. */
NonetPuzzle *nonet_input_get_puzzle (NonetPipelineTask *task);

/* Whether the puzzle of @task has exactly one solution, which the task then holds. Sets no error if
 * @budget runs out.
 */
gboolean nonet_input_check_proper (NonetPipelineTask *task, NonetBudget *budget, GError **error);
/* Fails if givens of @task clash, and names their cells. */
gboolean nonet_input_check_givens (const NonetPipelineTask *task, GError **error);
