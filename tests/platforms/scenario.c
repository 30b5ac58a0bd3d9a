/* scenario.cpp, in C. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <wayfield/wayfield.h>

enum { columns = 120, rows = 90, face_count = columns * rows, agent_count = 60 };

static const uint32_t empty_digest = 2166136261U;
static uint32_t dice;
static double numbers[face_count];
static uint32_t faces[face_count];

static void check(wayfield_status status) {
    if (status == WAYFIELD_OK) return;
    fprintf(stderr, "%s\n", wayfield_error_message());
    exit(EXIT_FAILURE);
}

static uint32_t below(uint32_t limit) {
    dice ^= dice << 13U;
    dice ^= dice >> 17U;
    dice ^= dice << 5U;
    return dice % limit;
}

static uint32_t open_face(void) {
    return 7 * below(face_count / 7);
}

static double price(uint32_t face, uint32_t prices) {
    if (below(6) == 0 && face % 7 != 0) return WAYFIELD_INFINITY;
    return 1 + below(prices) / 37.0;
}

static void add_words(uint32_t* digest, const uint32_t* words, size_t count) {
    for (size_t i = 0; i < count; ++i) *digest = (*digest ^ words[i]) * 16777619U;
}

static void add_cost(uint32_t* digest, double cost) {
    uint32_t words[2];
    memcpy(words, &cost, sizeof cost);
    add_words(digest, words, 2);
}

static void play(const char* name, wayfield_grid_kind kind, uint32_t price_count) {
    dice = 2026 + price_count;
    for (uint32_t face = 0; face < face_count; ++face) numbers[face] = price(face, price_count);
    wayfield_map* map = NULL;
    wayfield_graph* graph = NULL;
    wayfield_finder* finder = NULL;
    check(wayfield_map_create(kind, columns, rows, NULL, &map));
    check(wayfield_map_set_prices(map, numbers, face_count));
    check(wayfield_graph_create(map, NULL, &graph));
    check(wayfield_finder_create(graph, &finder));

    wayfield_source sources[] = {{0, 0}, {0, 2.5}};
    sources[0].face = open_face();
    sources[1].face = open_face();
    wayfield_field_options toward = WAYFIELD_FIELD_DEFAULTS;
    toward.direction = WAYFIELD_DIRECTION_TOWARD;
    wayfield_field* field = NULL;
    check(wayfield_field_create(graph, sources, 2, &toward, NULL, NULL, NULL, &field));
    wayfield_trip agents[agent_count];
    for (uint32_t agent = 0; agent < agent_count; ++agent)
        agents[agent] = (wayfield_trip){agent * 175, agent % 2 == 0 ? sources[0].face : open_face()};
    wayfield_crowd* crowd = NULL;
    check(wayfield_crowd_create(graph, agents, agent_count, 7, NULL, &crowd));

    uint32_t paths = empty_digest;
    uint32_t fields = empty_digest;
    uint32_t crowds = empty_digest;
    size_t count = 0;
    for (int round = 0; round < 6; ++round) {
        for (int query = 0; query < 20; ++query) {
            const uint32_t from = open_face();
            wayfield_path path;
            check(wayfield_finder_find(finder, from, open_face(), NULL, NULL, &path));
            check(wayfield_finder_faces(finder, faces, face_count, &count));
            add_words(&paths, &(uint32_t){(uint32_t)path.status}, 1);
            add_cost(&paths, path.cost);
            add_words(&paths, faces, count);
        }

        check(wayfield_field_costs(field, numbers, face_count, &count));
        for (size_t face = 0; face < count; ++face) add_cost(&fields, numbers[face]);
        check(wayfield_field_route(field, open_face(), faces, face_count, &count));
        add_words(&fields, faces, count);

        for (int tick = 0; tick < 15; ++tick) {
            check(wayfield_crowd_step(crowd));
            check(wayfield_crowd_positions(crowd, faces, face_count, &count));
            add_words(&crowds, faces, count);
        }

        wayfield_edits* edits = NULL;
        check(wayfield_edits_create(&edits));
        for (int edit = 0; edit < 40; ++edit) {
            const uint32_t face = below(face_count);
            check(wayfield_edits_price(edits, face, price(face, price_count)));
        }
        if (round == 3) check(wayfield_edits_portal(edits, 7, 7000, 0.3));
        check(wayfield_graph_apply(graph, edits));
        check(wayfield_field_update(field));
        wayfield_edits_free(edits);
    }
    printf("%s paths %lu fields %lu crowds %lu\n", name, (unsigned long)paths, (unsigned long)fields,
           (unsigned long)crowds);

    wayfield_map_free(map);
    wayfield_graph_free(graph);
    wayfield_finder_free(finder);
    wayfield_field_free(field);
    wayfield_crowd_free(crowd);
}

int main(void) {
    play("level squares", WAYFIELD_GRID_SQUARE8, 1);
    play("squares", WAYFIELD_GRID_SQUARE8, 1000);
    play("hexes", WAYFIELD_GRID_HEX_ODD_R, 100);
    play("triangles", WAYFIELD_GRID_TRIANGLE, 30);
    return 0;
}
