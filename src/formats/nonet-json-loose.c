#include "config.h"

#include "formats/nonet-json-loose.h"

#define MAX_NUMBER 999

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && json_node_get_value_type (node) == type;
}

JsonNode *
nonet_json_loose_member (JsonNode *node, const char *name)
{
  return holds (node, JSON_TYPE_OBJECT) ? json_object_get_member (json_node_get_object (node), name)
                                        : NULL;
}

JsonNode *
nonet_json_loose_item (JsonNode *node, guint index)
{
  if (index >= nonet_json_loose_length (node))
    return NULL;

  return json_array_get_element (json_node_get_array (node), index);
}

guint
nonet_json_loose_length (JsonNode *node)
{
  return holds (node, JSON_TYPE_ARRAY) ? json_array_get_length (json_node_get_array (node)) : 0;
}

GList *
nonet_json_loose_names (JsonNode *node)
{
  return holds (node, JSON_TYPE_OBJECT) ? json_object_get_members (json_node_get_object (node))
                                        : NULL;
}

int
nonet_json_loose_number (JsonNode *node)
{
  const char *text = nonet_json_loose_text (node);
  guint64 parsed;
  double number;

  if (text != NULL)
    return g_ascii_string_to_unsigned (text, 10, 0, MAX_NUMBER, &parsed, NULL) ? (int)parsed : -1;

  if (!holds (node, G_TYPE_INT64) && !holds (node, G_TYPE_DOUBLE))
    return -1;

  number = json_node_get_double (node);

  return number >= 0 && number <= MAX_NUMBER && number == (int)number ? (int)number : -1;
}

double
nonet_json_loose_fraction (JsonNode *node)
{
  const char *text = nonet_json_loose_text (node);

  if (text != NULL)
    return g_ascii_strtod (text, NULL);

  return holds (node, G_TYPE_INT64) || holds (node, G_TYPE_DOUBLE) ? json_node_get_double (node)
                                                                   : 0;
}

const char *
nonet_json_loose_text (JsonNode *node)
{
  const char *text = holds (node, G_TYPE_STRING) ? json_node_get_string (node) : NULL;

  return text != NULL && *text != '\0' ? text : NULL;
}

gboolean
nonet_json_loose_is_set (JsonNode *node)
{
  if (holds (node, JSON_TYPE_ARRAY))
    return nonet_json_loose_length (node) > 0;
  if (holds (node, JSON_TYPE_OBJECT))
    return json_object_get_size (json_node_get_object (node)) > 0;
  if (holds (node, G_TYPE_STRING))
    return nonet_json_loose_text (node) != NULL;

  return node != NULL && !JSON_NODE_HOLDS_NULL (node) && !nonet_json_loose_is_boolean (node, FALSE);
}

gboolean
nonet_json_loose_has (JsonNode *node, const char *name)
{
  return nonet_json_loose_is_set (nonet_json_loose_member (node, name));
}

gboolean
nonet_json_loose_is_boolean (JsonNode *node, gboolean value)
{
  return holds (node, G_TYPE_BOOLEAN) && json_node_get_boolean (node) == value;
}
