/* SPDX-License-Identifier: MIT-0
 *
 * Copyright 2026 The Roamscope authors
 *
 * Permission is hereby granted, free of charge, to any person obtaining a copy of this software and
 * associated documentation files (the "Software"), to deal in the Software without restriction,
 * including without limitation the rights to use, copy, modify, merge, publish, distribute,
 * sublicense, and/or sell copies of the Software, and to permit persons to whom the Software is
 * furnished to do so.
 *
 * THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT
 * NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND
 * NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM,
 * DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
 * OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.
 */

/* Writes a game's run as a trace for Roamscope. It is C99, and needs only the standard library.
 * Unlike the rest of Roamscope it is under the licence above, so a closed game may include it.
 *
 *     roamscope_probe* probe = roamscope_open("play.trace", 16, "forest.tmx");
 *     while (playing) {
 *         roamscope_frame(probe, seconds);
 *         roamscope_camera(probe, left, top, 480, 270);
 *         roamscope_entity(probe, "wolf-7", "wolf", wolf.x, wolf.y, wolf.awake);
 *         roamscope_number(probe, "wolf-7", "hp", wolf.hp);
 *     }
 *     roamscope_close(probe);
 *
 * Report everything in every frame: only what has changed is written. Every call does nothing if
 * the probe is NULL. Use a probe from one thread at a time. A text is cut after 4,096 bytes.
 */

#ifndef ROAMSCOPE_PROBE_H
#define ROAMSCOPE_PROBE_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct roamscope_probe roamscope_probe;

/* Replaces the file. `units_per_tile` is how many of the game's units make a tile of the map.
 * `map` is the path of that map from the trace's folder, or NULL.
 * Gives NULL if the file cannot be written. */
static inline roamscope_probe* roamscope_open(const char* path, double units_per_tile,
                                              const char* map);
/* Gives 1 if all was written, and 0 if the disk or the memory was full at some point. */
static inline int roamscope_close(roamscope_probe* probe);

/* Writes the last frame's lines, and starts a frame at this many seconds from the start of the
 * play. A time before the last one counts as the last one. */
static inline void roamscope_frame(roamscope_probe* probe, double seconds);
static inline void roamscope_camera(roamscope_probe* probe, double x, double y, double width,
                                    double height);

/* The player's kind is "player". */
static inline void roamscope_entity(roamscope_probe* probe, const char* id, const char* kind,
                                    double x, double y, int awake);
/* The id can be used again from the next frame. */
static inline void roamscope_gone(roamscope_probe* probe, const char* id);

/* A field must not be called t, id, kind, x, y, awake, gone, camera, event or metric. */
static inline void roamscope_number(roamscope_probe* probe, const char* id, const char* field,
                                    double number);
static inline void roamscope_flag(roamscope_probe* probe, const char* id, const char* field,
                                  int flag);
static inline void roamscope_text(roamscope_probe* probe, const char* id, const char* field,
                                  const char* text);

/* Any of the last four may be NULL. `rect` is x, y, width and height. */
static inline void roamscope_event(roamscope_probe* probe, const char* name, const char* id,
                                   const double* rect, const double* value, const char* text);
static inline void roamscope_metric(roamscope_probe* probe, const char* name, double value);

/* The rest of this file is private. */

enum { ROAMSCOPE_NUMBER_ = 1, ROAMSCOPE_FLAG_, ROAMSCOPE_TEXT_ };

typedef struct roamscope_field_ {
    struct roamscope_field_* next;
    char* name;
    int type;
    double number;
    char* text;
} roamscope_field_;

typedef struct roamscope_entity_ {
    struct roamscope_entity_* next; /* In its bucket. */
    struct roamscope_entity_* next_gone;
    char* id;
    uint32_t hash;
    char* kind;
    double x, y;
    int is_placed, awake, is_gone;
    roamscope_field_* fields;
} roamscope_entity_;

struct roamscope_probe {
    FILE* file;
    int has_failed;
    char* lines; /* Those of this frame. */
    size_t length, capacity;
    long long microseconds;
    char row_start[40];
    int has_camera;
    double camera[4];
    roamscope_entity_** buckets;
    size_t bucket_count, entity_count;
    roamscope_entity_* gone; /* In this instant. */
};

/* These two read the bits, so that they also work under -ffast-math. */
static inline int roamscope_is_finite_(double number)
{
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    return (bits >> 52 & 0x7ff) != 0x7ff;
}

static inline int roamscope_is_same_(double a, double b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

static inline void* roamscope_allocate_(roamscope_probe* probe, size_t count, size_t size)
{
    void* memory = calloc(count, size);
    probe->has_failed |= memory == NULL;
    return memory;
}

static inline char* roamscope_copy_(roamscope_probe* probe, const char* text)
{
    const size_t size = strlen(text) + 1;
    char* copy = (char*)roamscope_allocate_(probe, size, 1);
    return copy ? (char*)memcpy(copy, text, size) : NULL;
}

static inline void roamscope_put_bytes_(roamscope_probe* probe, const char* bytes, size_t count)
{
    if (probe->length + count > probe->capacity) {
        const size_t capacity = 2 * (probe->length + count);
        char* lines = (char*)realloc(probe->lines, capacity);
        if (!lines) {
            probe->has_failed = 1;
            return;
        }
        probe->lines = lines;
        probe->capacity = capacity;
    }
    memcpy(probe->lines + probe->length, bytes, count);
    probe->length += count;
}

static inline void roamscope_put_(roamscope_probe* probe, const char* text)
{
    roamscope_put_bytes_(probe, text, strlen(text));
}

/* The length of the UTF-8 character at `text`, or 0 if it is not a valid one. */
static inline size_t roamscope_character_length_(const unsigned char* text)
{
    const unsigned lead = text[0];
    const size_t length = lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    unsigned least = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    unsigned most = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    size_t i;
    if ((lead >= 0x80 && lead < 0xc2) || lead > 0xf4) {
        return 0;
    }
    for (i = 1; i < length; ++i, least = 0x80, most = 0xbf) {
        if (text[i] < least || text[i] > most) {
            return 0;
        }
    }
    return length;
}

/* A byte that is not UTF-8 is written as Latin-1. */
static inline void roamscope_put_text_(roamscope_probe* probe, const char* text)
{
    const unsigned char* bytes = (const unsigned char*)text;
    size_t at = 0;
    roamscope_put_(probe, "\"");
    while (bytes[at] != 0 && at < 4096) {
        const unsigned byte = bytes[at];
        const size_t length = roamscope_character_length_(bytes + at);
        if (length == 0 || byte < 0x20 || byte == '"' || byte == '\\') {
            char escape[8];
            snprintf(escape, sizeof escape, "\\u%04x", byte);
            roamscope_put_(probe, escape);
            ++at;
        } else {
            roamscope_put_bytes_(probe, text + at, length);
            at += length;
        }
    }
    roamscope_put_(probe, "\"");
}

static inline void roamscope_put_number_(roamscope_probe* probe, double number)
{
    char printed[48];
    size_t whole;
    const char* rest;
    if (!roamscope_is_finite_(number)) {
        roamscope_put_(probe, "null");
        return;
    }
    /* Fifteen digits would round the largest numbers up to infinity. */
    snprintf(printed, sizeof printed, "%.*g", number > 1e308 || number < -1e308 ? 17 : 15, number);
    /* The locale chooses the decimal mark, which may be several bytes long. */
    whole = strspn(printed, "-0123456789");
    rest = printed + whole;
    roamscope_put_bytes_(probe, printed, whole);
    if (*rest != 0 && *rest != 'e') {
        roamscope_put_(probe, ".");
        rest += strcspn(rest, "0123456789");
    }
    roamscope_put_(probe, rest);
}

static inline void roamscope_put_rect_(roamscope_probe* probe, const double* rect)
{
    int i;
    for (i = 0; i < 4; ++i) {
        roamscope_put_(probe, i == 0 ? "[" : ",");
        roamscope_put_number_(probe, rect[i]);
    }
    roamscope_put_(probe, "]");
}

static inline void roamscope_start_row_(roamscope_probe* probe, const char* key, const char* name)
{
    roamscope_put_(probe, probe->row_start);
    roamscope_put_(probe, key);
    roamscope_put_text_(probe, name);
}

/* After a failure nothing more is written, so the trace never has a gap in it. */
static inline void roamscope_flush_(roamscope_probe* probe)
{
    if (!probe->has_failed && probe->length > 0) {
        probe->has_failed = fwrite(probe->lines, 1, probe->length, probe->file) != probe->length;
    }
    probe->length = 0;
}

static inline void roamscope_grow_table_(roamscope_probe* probe)
{
    const size_t count = probe->bucket_count > 0 ? 2 * probe->bucket_count : 256;
    roamscope_entity_** buckets =
        (roamscope_entity_**)roamscope_allocate_(probe, count, sizeof *buckets);
    size_t i;
    if (!buckets) {
        return;
    }
    for (i = 0; i < probe->bucket_count; ++i) {
        while (probe->buckets[i]) {
            roamscope_entity_* entity = probe->buckets[i];
            probe->buckets[i] = entity->next;
            entity->next = buckets[entity->hash & (count - 1)];
            buckets[entity->hash & (count - 1)] = entity;
        }
    }
    free(probe->buckets);
    probe->buckets = buckets;
    probe->bucket_count = count;
}

/* Gives NULL for an entity that has gone in this instant, since "gone" ends a whole instant. */
static inline roamscope_entity_* roamscope_find_(roamscope_probe* probe, const char* id, int adds)
{
    uint32_t hash = 2166136261u; /* FNV-1a */
    const char* letter;
    roamscope_entity_* entity;
    if (!probe || probe->has_failed || !id) {
        return NULL;
    }
    for (letter = id; *letter != 0; ++letter) {
        hash = (hash ^ (unsigned char)*letter) * 16777619u;
    }
    for (entity = probe->buckets[hash & (probe->bucket_count - 1)]; entity; entity = entity->next) {
        if (entity->hash == hash && strcmp(entity->id, id) == 0) {
            return entity->is_gone ? NULL : entity;
        }
    }
    entity = adds ? (roamscope_entity_*)roamscope_allocate_(probe, 1, sizeof *entity) : NULL;
    if (!entity) {
        return NULL;
    }
    if (++probe->entity_count > probe->bucket_count) {
        roamscope_grow_table_(probe);
    }
    entity->id = roamscope_copy_(probe, id);
    entity->hash = hash;
    entity->awake = 1;
    entity->next = probe->buckets[hash & (probe->bucket_count - 1)];
    probe->buckets[hash & (probe->bucket_count - 1)] = entity;
    return entity;
}

static inline void roamscope_remove_(roamscope_probe* probe, roamscope_entity_* entity)
{
    roamscope_entity_** link = &probe->buckets[entity->hash & (probe->bucket_count - 1)];
    while (*link != entity) {
        link = &(*link)->next;
    }
    *link = entity->next;
    --probe->entity_count;
    while (entity->fields) {
        roamscope_field_* field = entity->fields;
        entity->fields = field->next;
        free(field->name);
        free(field->text);
        free(field);
    }
    free(entity->id);
    free(entity->kind);
    free(entity);
}

static inline void roamscope_set_field_(roamscope_probe* probe, const char* id, const char* name,
                                        int type, double number, const char* text)
{
    roamscope_entity_* entity = name ? roamscope_find_(probe, id, 1) : NULL;
    roamscope_field_* field = entity ? entity->fields : NULL;
    while (field && strcmp(field->name, name) != 0) {
        field = field->next;
    }
    if (entity && !field) {
        field = (roamscope_field_*)roamscope_allocate_(probe, 1, sizeof *field);
        if (field) {
            field->name = roamscope_copy_(probe, name);
            field->next = entity->fields;
            entity->fields = field;
        }
    }
    if (!field || (field->type == type && roamscope_is_same_(field->number, number) &&
                   (!text || strcmp(field->text, text) == 0))) {
        return;
    }
    field->type = type;
    field->number = number;
    roamscope_start_row_(probe, "\"id\":", id);
    roamscope_put_(probe, ",");
    roamscope_put_text_(probe, name);
    roamscope_put_(probe, ":");
    if (text) {
        free(field->text);
        field->text = roamscope_copy_(probe, text);
        roamscope_put_text_(probe, text);
    } else if (type == ROAMSCOPE_FLAG_) {
        roamscope_put_(probe, number > 0 ? "true" : "false");
    } else {
        roamscope_put_number_(probe, number);
    }
    roamscope_put_(probe, "}\n");
}

static inline roamscope_probe* roamscope_open(const char* path, double units_per_tile,
                                              const char* map)
{
    roamscope_probe* probe = (roamscope_probe*)calloc(1, sizeof *probe);
    if (probe) {
        probe->file = fopen(path, "wb");
    }
    if (!probe || !probe->file) {
        free(probe);
        return NULL;
    }
    setvbuf(probe->file, NULL, _IONBF, 0); /* A buffer would write parts of lines. */
    roamscope_grow_table_(probe);
    roamscope_put_(probe, "{\"format\":\"roamscope-trace\",\"version\":1,\"units_per_tile\":");
    roamscope_put_number_(probe, units_per_tile);
    if (map) {
        roamscope_put_(probe, ",\"map\":");
        roamscope_put_text_(probe, map);
    }
    roamscope_put_(probe, "}\n");
    roamscope_frame(probe, 0);
    if (probe->has_failed) {
        roamscope_close(probe);
        return NULL;
    }
    return probe;
}

static inline int roamscope_close(roamscope_probe* probe)
{
    size_t i;
    int is_whole;
    if (!probe) {
        return 0;
    }
    roamscope_flush_(probe);
    is_whole = fclose(probe->file) == 0 && !probe->has_failed;
    for (i = 0; i < probe->bucket_count; ++i) {
        while (probe->buckets[i]) {
            roamscope_remove_(probe, probe->buckets[i]);
        }
    }
    free(probe->buckets);
    free(probe->lines);
    free(probe);
    return is_whole;
}

static inline void roamscope_frame(roamscope_probe* probe, double seconds)
{
    /* Rounded down, so that a frame at 1/60 s belongs to tick 1 and not to tick 2. */
    const int is_usable = roamscope_is_finite_(seconds) && seconds > 0 && seconds < 1e12;
    const long long microseconds = is_usable ? (long long)(seconds * 1e6 + 1e-3) : 0;
    if (!probe) {
        return;
    }
    roamscope_flush_(probe);
    if (microseconds > probe->microseconds) {
        probe->microseconds = microseconds;
        while (probe->gone) {
            roamscope_entity_* entity = probe->gone;
            probe->gone = entity->next_gone;
            roamscope_remove_(probe, entity);
        }
    }
    snprintf(probe->row_start, sizeof probe->row_start, "{\"t\":%lld.%06d,",
             probe->microseconds / 1000000, (int)(probe->microseconds % 1000000));
}

static inline void roamscope_camera(roamscope_probe* probe, double x, double y, double width,
                                    double height)
{
    const double camera[4] = {x, y, width, height};
    if (!probe || (probe->has_camera && memcmp(probe->camera, camera, sizeof camera) == 0)) {
        return;
    }
    probe->has_camera = 1;
    memcpy(probe->camera, camera, sizeof camera);
    roamscope_put_(probe, probe->row_start);
    roamscope_put_(probe, "\"camera\":");
    roamscope_put_rect_(probe, camera);
    roamscope_put_(probe, "}\n");
}

static inline void roamscope_entity(roamscope_probe* probe, const char* id, const char* kind,
                                    double x, double y, int awake)
{
    roamscope_entity_* entity = roamscope_find_(probe, id, 1);
    int has_new_kind, has_moved;
    if (!entity) {
        return;
    }
    awake = awake != 0;
    has_new_kind = kind && (!entity->kind || strcmp(entity->kind, kind) != 0);
    has_moved = !entity->is_placed || !roamscope_is_same_(entity->x, x) ||
                !roamscope_is_same_(entity->y, y);
    if (!has_new_kind && !has_moved && entity->awake == awake) {
        return;
    }
    roamscope_start_row_(probe, "\"id\":", id);
    if (has_new_kind) {
        free(entity->kind);
        entity->kind = roamscope_copy_(probe, kind);
        roamscope_put_(probe, ",\"kind\":");
        roamscope_put_text_(probe, kind);
    }
    if (has_moved) {
        roamscope_put_(probe, ",\"x\":");
        roamscope_put_number_(probe, x);
        roamscope_put_(probe, ",\"y\":");
        roamscope_put_number_(probe, y);
    }
    if (entity->awake != awake) {
        roamscope_put_(probe, awake ? ",\"awake\":true" : ",\"awake\":false");
    }
    roamscope_put_(probe, "}\n");
    entity->is_placed = 1;
    entity->x = x;
    entity->y = y;
    entity->awake = awake;
}

static inline void roamscope_gone(roamscope_probe* probe, const char* id)
{
    roamscope_entity_* entity = roamscope_find_(probe, id, 0);
    if (entity) {
        entity->is_gone = 1;
        entity->next_gone = probe->gone;
        probe->gone = entity;
        roamscope_start_row_(probe, "\"id\":", id);
        roamscope_put_(probe, ",\"gone\":true}\n");
    }
}

static inline void roamscope_number(roamscope_probe* probe, const char* id, const char* field,
                                    double number)
{
    roamscope_set_field_(probe, id, field, ROAMSCOPE_NUMBER_, number, NULL);
}

static inline void roamscope_flag(roamscope_probe* probe, const char* id, const char* field,
                                  int flag)
{
    roamscope_set_field_(probe, id, field, ROAMSCOPE_FLAG_, flag != 0, NULL);
}

static inline void roamscope_text(roamscope_probe* probe, const char* id, const char* field,
                                  const char* text)
{
    roamscope_set_field_(probe, id, field, ROAMSCOPE_TEXT_, 0, text ? text : "");
}

static inline void roamscope_event(roamscope_probe* probe, const char* name, const char* id,
                                   const double* rect, const double* value, const char* text)
{
    if (!probe || !name) {
        return;
    }
    roamscope_start_row_(probe, "\"event\":", name);
    if (id) {
        roamscope_put_(probe, ",\"id\":");
        roamscope_put_text_(probe, id);
    }
    if (rect) {
        roamscope_put_(probe, ",\"rect\":");
        roamscope_put_rect_(probe, rect);
    }
    if (value) {
        roamscope_put_(probe, ",\"value\":");
        roamscope_put_number_(probe, *value);
    }
    if (text) {
        roamscope_put_(probe, ",\"text\":");
        roamscope_put_text_(probe, text);
    }
    roamscope_put_(probe, "}\n");
}

static inline void roamscope_metric(roamscope_probe* probe, const char* name, double value)
{
    if (probe && name) {
        roamscope_start_row_(probe, "\"metric\":", name);
        roamscope_put_(probe, ",\"value\":");
        roamscope_put_number_(probe, value);
        roamscope_put_(probe, "}\n");
    }
}

#endif
