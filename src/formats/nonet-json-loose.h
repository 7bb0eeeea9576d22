/* Forgiving reading of the JSON of web pages, where 5 and "5" are the same.
 *
 * Every function takes NULL, or a node of any type.
 */

#pragma once

#include <json-glib/json-glib.h>

/* NULL if there is none. */
JsonNode *nonet_json_loose_member (JsonNode *node, const char *name);
JsonNode *nonet_json_loose_item (JsonNode *node, guint index);
/* 0 for all but an array. */
guint nonet_json_loose_length (JsonNode *node);
/* The names of the members, which still belong to @node. Free the list. */
GList *nonet_json_loose_names (JsonNode *node);

/* A whole number from 0 to 999, or else -1. */
int nonet_json_loose_number (JsonNode *node);
/* Any number, or else 0. */
double nonet_json_loose_fraction (JsonNode *node);
/* NULL for all but a string with something in it. */
const char *nonet_json_loose_text (JsonNode *node);
/* FALSE for null, false, and an empty string, array or object. */
gboolean nonet_json_loose_is_set (JsonNode *node);
/* Whether the member @name is set. */
gboolean nonet_json_loose_has (JsonNode *node, const char *name);
gboolean nonet_json_loose_is_boolean (JsonNode *node, gboolean value);
