/* NonetXml: reads an XML document a tag at a time, for the dialect that its root names. */

#pragma once

#include "formats/nonet-format.h"

#define NONET_XML_MAX_DEPTH 64
/* In bytes, of a tag together with the text and comments before it. */
#define NONET_XML_MAX_STRETCH (1 << 20)

typedef struct
{
  const char *name;
  const char **attribute_names;
  const char **attribute_values;
} NonetXmlTag;

/* An error from a dialect refuses one entry, and the document is read on. */
typedef struct
{
  const char *const *roots;
  gsize size;           /* of its data, which starts zeroed */
  GDestroyNotify clear; /* for that data, or NULL */
  /* Both may give a puzzle. @text is what stands since the tag before. */
  NonetPuzzle *(*open) (gpointer data, const NonetXmlTag *tag, GError **error);
  NonetPuzzle *(*close) (gpointer data, const char *name, const char *text, GError **error);
} NonetXmlDialect;

extern const NonetXmlDialect nonet_xml_ksudoku;
extern const NonetXmlDialect nonet_xml_opensudoku;

void nonet_xml_free (NonetXml *self);

/* NULL if there is no such attribute. */
const char *nonet_xml_tag_get (const NonetXmlTag *tag, const char *name);
