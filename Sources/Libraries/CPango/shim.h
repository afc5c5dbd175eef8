// The part of Pango's stable ABI (1.50 and later) that Tessera calls.
//
// Pango's own headers can be found only through its pkg-config files, whose -pthread makes SwiftPM
// warn in every user's build. Structures are declared only as far as the fields that are read.
#pragma once
#include <fontconfig/fontconfig.h>
#include <ft2build.h>
#include <stdint.h>
#include FT_FREETYPE_H
#include FT_TRUETYPE_TABLES_H

typedef struct PangoAttrList PangoAttrList;
typedef struct PangoAttribute PangoAttribute;
typedef struct PangoContext PangoContext;
typedef struct PangoFont PangoFont;
typedef struct PangoFontDescription PangoFontDescription;
typedef struct PangoFontMap PangoFontMap;
typedef struct PangoLanguage PangoLanguage;
typedef struct PangoLayout PangoLayout;
struct _cairo_font_options;
struct _cairo_scaled_font;

#define PANGO_SCALE 1024
#define PANGO_WRAP_WORD_CHAR 2
#define PANGO_STYLE_ITALIC 2
#define PANGO_ELLIPSIZE_NONE 0
#define PANGO_ELLIPSIZE_END 3
#define PANGO_GLYPH_EMPTY 0x0FFFFFFFu
#define PANGO_GLYPH_UNKNOWN_FLAG 0x10000000u

typedef struct {
    uint32_t glyph;
    int32_t width, x_offset, y_offset;
    unsigned is_cluster_start : 1, is_color : 1;
} PangoGlyphInfo;

typedef struct {
    int num_glyphs;
    PangoGlyphInfo *glyphs;
} PangoGlyphString;

typedef struct {
    int offset, length, num_chars;
    struct {
        void *shape_engine, *lang_engine;
        PangoFont *font;
    } analysis;
} PangoItem;

typedef struct {
    PangoItem *item;
    PangoGlyphString *glyphs;
} PangoGlyphItem;

// Two of GLib's singly linked lists, each with its element's type.
typedef struct PangoRunList {
    PangoGlyphItem *data;
    struct PangoRunList *next;
} PangoRunList;

typedef struct {
    PangoLayout *layout;
    int start_index, length;
    PangoRunList *runs;
} PangoLayoutLine;

typedef struct PangoLineList {
    PangoLayoutLine *data;
    struct PangoLineList *next;
} PangoLineList;

void *g_object_ref(void *object);
const char *pango_version_string(void);
const char *hb_version_string(void);
const char *pixman_version_string(void);
FT_Face cairo_ft_scaled_font_lock_face(struct _cairo_scaled_font *font);
void cairo_ft_scaled_font_unlock_face(struct _cairo_scaled_font *font);

PangoFontMap *pango_cairo_font_map_new_for_font_type(unsigned cairo_font_type);
void pango_fc_font_map_set_config(PangoFontMap *map, FcConfig *config);
PangoContext *pango_font_map_create_context(PangoFontMap *map);
struct _cairo_scaled_font *pango_cairo_font_get_scaled_font(PangoFont *font);

PangoLanguage *pango_language_from_string(const char *language);
void pango_context_set_language(PangoContext *context, PangoLanguage *language);
void pango_context_set_round_glyph_positions(PangoContext *context, int rounds);
void pango_cairo_context_set_font_options(PangoContext *context, const struct _cairo_font_options *options);

PangoFontDescription *pango_font_description_new(void);
void pango_font_description_free(PangoFontDescription *description);
void pango_font_description_set_family(PangoFontDescription *description, const char *family);
void pango_font_description_set_weight(PangoFontDescription *description, int weight);
void pango_font_description_set_style(PangoFontDescription *description, int style);
void pango_font_description_set_absolute_size(PangoFontDescription *description, double size);

PangoAttrList *pango_attr_list_new(void);
void pango_attr_list_insert(PangoAttrList *list, PangoAttribute *attribute);
PangoAttribute *pango_attr_font_features_new(const char *features);
PangoAttribute *pango_attr_insert_hyphens_new(int inserts);

PangoLayout *pango_layout_new(PangoContext *context);
void pango_layout_set_attributes(PangoLayout *layout, PangoAttrList *list);
void pango_layout_set_font_description(PangoLayout *layout, const PangoFontDescription *description);
void pango_layout_set_text(PangoLayout *layout, const char *text, int length);
void pango_layout_set_width(PangoLayout *layout, int width);
void pango_layout_set_wrap(PangoLayout *layout, int wrap);
void pango_layout_set_ellipsize(PangoLayout *layout, int ellipsize);
PangoLineList *pango_layout_get_lines_readonly(PangoLayout *layout);
