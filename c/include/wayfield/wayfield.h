/* Wayfield's C interface, for C99 and C++11. docs/c.md is its guide.
 *
 * A function that can fail returns a status, and `wayfield_error_message` then says why. Its results come
 * last, and are written only on success, except that a handle is then null.
 *
 *   const T* things, size_t thing_count      A list that is read during the call. An empty one may be null.
 *   T* things, size_t capacity, size_t* count
 *                                            The caller's buffer. The count is that of the whole answer, even
 *                                            with WAYFIELD_BUFFER_TOO_SMALL. A null buffer of capacity 0 asks
 *                                            for the count alone.
 *   T** thing                                A new handle. Handles may be freed in any order, and null too.
 *
 * Options, obstacles, rules, gates and progress callbacks that are only read may be null. Texts are UTF-8 and
 * end with a zero. Any number of threads may pass one handle as const; otherwise one at a time may use it.
 *
 * The C# and JavaScript packages are generated from this file by these conventions. */
#ifndef WAYFIELD_WAYFIELD_H
#define WAYFIELD_WAYFIELD_H
/* NOLINTBEGIN(modernize-*): this is C */

#include <math.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(WAYFIELD_EXPORTS)
#define WAYFIELD_API __declspec(dllexport)
#elif defined(__GNUC__) && defined(WAYFIELD_EXPORTS)
#define WAYFIELD_API __attribute__((visibility("default")))
#else
#define WAYFIELD_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/** The price of what cannot be entered, and the cost of what cannot be reached. */
#define WAYFIELD_INFINITY HUGE_VAL
/** No face, edge, vertex or source. */
#define WAYFIELD_NONE 0xFFFFFFFFU

/** 0 or 1. */
typedef int32_t wayfield_bool;

/* ---- Handles. Each names the class that stands for it in C# and JavaScript. ---- */

/** A shape and its terrain. Faces, edges and vertices are each numbered from 0; a grid's faces row by row. */
typedef struct wayfield_map wayfield_map; /* Map */
/** Files in memory, from which a map is read together with those that it names, such as its tilesets. */
typedef struct wayfield_files wayfield_files; /* Files */
/** What one traveller may do, and at what cost. A later rule overrides an earlier one about the same thing.
 */
typedef struct wayfield_rules wayfield_rules; /* Rules */
/** Who may pass. */
typedef struct wayfield_gate wayfield_gate; /* Gate */
/** Changes for a graph, which take effect in order. */
typedef struct wayfield_edits wayfield_edits; /* Edits */
/** The moves that one traveller can make on a map. */
typedef struct wayfield_graph wayfield_graph; /* FaceGraph */
/** An overlay: how the world differs for one unit in one query. */
typedef struct wayfield_obstacles wayfield_obstacles; /* Obstacles */
/** Finds optimal paths, and keeps the last one. Reuse one for each thread. It follows the graph's edits. */
typedef struct wayfield_finder wayfield_finder; /* PathFinder */
/** The faces on which a move can end. A finder fills it, as often as it is asked. */
typedef struct wayfield_range wayfield_range; /* Range */
/** Preparation that makes optimal queries many times faster. */
typedef struct wayfield_index wayfield_index; /* SearchIndex */
/** The least cost between each face and the nearest source. */
typedef struct wayfield_field wayfield_field; /* Field */
/** Answers whether any route exists, without a search. */
typedef struct wayfield_reachability wayfield_reachability; /* Reachability */
/** What can be seen from where. It follows the graph's edits. */
typedef struct wayfield_sight wayfield_sight; /* Sight */
/** Finds walks off the centres of faces, and keeps the last one. After an edit it must be made anew. */
typedef struct wayfield_walker wayfield_walker; /* Walker */
/** Agents that each make one move or wait in each tick, and never collide. */
typedef struct wayfield_crowd wayfield_crowd; /* Crowd */

/* ---- Choices. Later releases may add values at the ends. ---- */

/** Whether a call worked. "No route" is no error, but the status of a path. */
typedef int32_t wayfield_status;
enum {
    WAYFIELD_OK = 0,
    /** A null pointer, a handle of another kind, an unknown choice, or options of a wrong size. */
    WAYFIELD_INVALID_ARGUMENT = 1,
    /** The map, rules, bytes or question are refused, such as a face that the map lacks. */
    WAYFIELD_BAD_INPUT = 2,
    /** The map has terrains that neither it nor the rules give a price. */
    WAYFIELD_UNPRICED_TERRAIN = 3,
    /** The graph has been edited, so what was made from it must be updated. */
    WAYFIELD_OUT_OF_DATE = 4,
    /** A callback asked for the work to stop. */
    WAYFIELD_CANCELLED = 5,
    /** The answer does not fit the buffer, which is left as it was. */
    WAYFIELD_BUFFER_TOO_SMALL = 6,
    WAYFIELD_OUT_OF_MEMORY = 7,
    /** A thread cannot start, or a job system left tasks undone. */
    WAYFIELD_THREAD_FAILED = 8,
    /** This build or release lacks what is asked for. */
    WAYFIELD_UNSUPPORTED = 9,
    /** A fault in Wayfield, or an exception out of a callback. */
    WAYFIELD_INTERNAL_ERROR = 10
};

/** How columns and rows lie on a tiling. */
typedef int32_t wayfield_grid_kind;
enum {
    WAYFIELD_GRID_SQUARE4 = 0,
    /** Squares, with diagonal moves too. */
    WAYFIELD_GRID_SQUARE8 = 1,
    WAYFIELD_GRID_HEX_ODD_R = 2,
    WAYFIELD_GRID_HEX_EVEN_R = 3,
    WAYFIELD_GRID_HEX_ODD_Q = 4,
    WAYFIELD_GRID_HEX_EVEN_Q = 5,
    WAYFIELD_GRID_HEX_AXIAL = 6,
    WAYFIELD_GRID_TRIANGLE = 7,
    WAYFIELD_GRID_TRIANGLE_RHOMBUS = 8,
    WAYFIELD_GRID_STAGGERED_ODD_R = 9,
    WAYFIELD_GRID_STAGGERED_EVEN_R = 10,
    WAYFIELD_GRID_STAGGERED_ODD_Q = 11,
    WAYFIELD_GRID_STAGGERED_EVEN_Q = 12,
    WAYFIELD_GRID_TRIANGLE_Q = 13,
    /** No grid: a map of polygons, or when reading, whatever the file says. */
    WAYFIELD_GRID_NONE = -1
};

/** The axes along which a grid's rims are joined. */
typedef int32_t wayfield_wrap;
enum { WAYFIELD_WRAP_NONE = 0, WAYFIELD_WRAP_X = 1, WAYFIELD_WRAP_Y = 2, WAYFIELD_WRAP_XY = 3 };

/** The three kinds of parts of a map. */
typedef int32_t wayfield_part_kind;
enum { WAYFIELD_PART_FACE = 0, WAYFIELD_PART_EDGE = 1, WAYFIELD_PART_VERTEX = 2 };

/** From a face, an edge and a vertex in turn, to faces, edges and vertices in turn; then three looser ones.
 */
typedef int32_t wayfield_relationship;
enum {
    WAYFIELD_RELATIONSHIP_NEIGHBORS = 0,
    WAYFIELD_RELATIONSHIP_BORDERS = 1,
    WAYFIELD_RELATIONSHIP_CORNERS = 2,
    WAYFIELD_RELATIONSHIP_JOINS = 3,
    WAYFIELD_RELATIONSHIP_CONTINUES = 4,
    WAYFIELD_RELATIONSHIP_ENDPOINTS = 5,
    WAYFIELD_RELATIONSHIP_TOUCHES = 6,
    WAYFIELD_RELATIONSHIP_PROTRUDES = 7,
    WAYFIELD_RELATIONSHIP_ADJACENT = 8,
    /** The edges that share an endpoint, at any angle. */
    WAYFIELD_RELATIONSHIP_CONNECTS = 9,
    /** The faces that share a corner. */
    WAYFIELD_RELATIONSHIP_NEIGHBORS_WITH_DIAGONALS = 10,
    /** The vertices that share a face. */
    WAYFIELD_RELATIONSHIP_ADJACENT_WITH_DIAGONALS = 11
};

/** Whether a step between neighbours is 1 long, or as long as in the world. */
typedef int32_t wayfield_step_length;
enum { WAYFIELD_STEP_LENGTH_UNIT = 0, WAYFIELD_STEP_LENGTH_WORLD = 1 };

/** Whether a step pays the price of the face that it enters, or the mean of both faces' prices. */
typedef int32_t wayfield_step_cost;
enum { WAYFIELD_STEP_COST_ENTER = 0, WAYFIELD_STEP_COST_MEAN = 1 };

/** What the two faces beside a diagonal move must be like. */
typedef int32_t wayfield_diagonals;
enum {
    WAYFIELD_DIAGONALS_NO_CORNER_CUTTING = 0,
    WAYFIELD_DIAGONALS_ONE_OPEN = 1,
    WAYFIELD_DIAGONALS_ALWAYS = 2,
    WAYFIELD_DIAGONALS_NEVER = 3
};

/** Whether costs are those of leaving a place, or of getting to it. */
typedef int32_t wayfield_direction;
enum { WAYFIELD_DIRECTION_FROM = 0, WAYFIELD_DIRECTION_TOWARD = 1 };

/** Which way a unit, or a side of a face, looks. North is up a grid's rows. */
typedef int32_t wayfield_facing;
enum {
    WAYFIELD_FACING_EAST = 0,
    WAYFIELD_FACING_SOUTH_EAST = 1,
    WAYFIELD_FACING_SOUTH = 2,
    WAYFIELD_FACING_SOUTH_WEST = 3,
    WAYFIELD_FACING_WEST = 4,
    WAYFIELD_FACING_NORTH_WEST = 5,
    WAYFIELD_FACING_NORTH = 6,
    WAYFIELD_FACING_NORTH_EAST = 7,
    WAYFIELD_FACING_ANY = -1
};

/** How a path is to be found. */
typedef int32_t wayfield_algorithm;
enum {
    /** The fastest exact method that the rules allow. */
    WAYFIELD_ALGORITHM_AUTO = 0,
    WAYFIELD_ALGORITHM_ASTAR = 1,
    WAYFIELD_ALGORITHM_DIJKSTRA = 2,
    /** The fewest steps, whatever they cost. */
    WAYFIELD_ALGORITHM_BFS = 3,
    WAYFIELD_ALGORITHM_JPS = 4
};

/** How a path or a field was computed. */
typedef int32_t wayfield_method;
enum {
    WAYFIELD_METHOD_DIJKSTRA = 0,
    WAYFIELD_METHOD_BFS = 1,
    WAYFIELD_METHOD_ASTAR = 2,
    WAYFIELD_METHOD_LANDMARKS = 3,
    WAYFIELD_METHOD_JPS = 4,
    WAYFIELD_METHOD_FLOOD = 5,
    WAYFIELD_METHOD_INDEX = 6,
    WAYFIELD_METHOD_SWEEPS = 7,
    WAYFIELD_METHOD_TILES = 8,
    WAYFIELD_METHOD_EIKONAL = 9
};

/** What a search has come to. */
typedef int32_t wayfield_path_status;
enum {
    WAYFIELD_PATH_FOUND = 0,
    /** No goal can be reached, and the path leads to the face nearest to one. */
    WAYFIELD_PATH_PARTIAL = 1,
    WAYFIELD_PATH_UNREACHABLE = 2,
    /** No route lies within the budget; a dearer one may exist. */
    WAYFIELD_PATH_OUT_OF_BUDGET = 3,
    /** A sliced search is not done yet. */
    WAYFIELD_PATH_SEARCHING = -1
};

/** Whether a face or an edge hides what is behind it. */
typedef int32_t wayfield_opacity;
enum { WAYFIELD_OPACITY_CLEAR = 0, WAYFIELD_OPACITY_OPAQUE = 1, WAYFIELD_OPACITY_AS_MAP = -1 };

/* ---- Records. They never change. ---- */

/** A place in world units. */
typedef struct wayfield_point {
    double x;
    double y;
} wayfield_point;

/** A point on one face, which says what floor it is on. */
typedef struct wayfield_face_point {
    double x;
    double y;
    /** In an answer, none says that there is no such point. In a question, it leaves the face open. */
    uint32_t face;
} wayfield_face_point;

/** A position on one floor of a grid. */
typedef struct wayfield_location {
    int32_t col;
    int32_t row;
    int32_t floor;
} wayfield_location;

/** A map's size. The columns and rows are those of each floor, and 0 on polygons. */
typedef struct wayfield_map_info {
    /** The corners of its box in the world. */
    wayfield_point min;
    wayfield_point max;
    uint32_t face_count;
    uint32_t edge_count;
    uint32_t vertex_count;
    int32_t floor_count;
    wayfield_grid_kind kind;
    int32_t columns;
    int32_t rows;
    int32_t origin_col;
    int32_t origin_row;
    wayfield_wrap wrap;
} wayfield_map_info;

/** One move between two faces. */
typedef struct wayfield_move {
    uint32_t from;
    uint32_t to;
    double cost;
} wayfield_move;

/** A start and a goal. */
typedef struct wayfield_trip {
    uint32_t from;
    uint32_t to;
} wayfield_trip;

/** What a search found. The finder gives its faces. */
typedef struct wayfield_path {
    double cost;
    /** With turns: the points that are left on arrival. */
    double points_left;
    /** The cost is proved to be at most this many times the optimum. Infinite if nothing is proved. */
    double bound;
    uint64_t expanded;
    wayfield_path_status status;
    wayfield_method method;
    /** Both ends included; 0 unless it is found or partial. */
    uint32_t face_count;
} wayfield_path;

/** A face on which a move can end. */
typedef struct wayfield_range_entry {
    double cost;
    uint32_t face;
    /** Itself at the start. */
    uint32_t previous;
    wayfield_facing facing;
} wayfield_range_entry;

/** Where a field begins. */
typedef struct wayfield_source {
    uint32_t face;
    /** Added to every route that starts, or ends, here. */
    double cost;
} wayfield_source;

/** A largest set of open faces that can all reach each other. */
typedef struct wayfield_region {
    /** Its lowest face, which is its name. None for a blocked face. */
    uint32_t first;
    uint32_t face_count;
} wayfield_region;

/** A face that can be attacked, and the cheapest face to attack it from. */
typedef struct wayfield_attack {
    uint32_t target;
    uint32_t from;
} wayfield_attack;

/** What a walker found. The walker gives its points. */
typedef struct wayfield_walk {
    double length;
    double cost;
    wayfield_path_status status;
    /** Whether it is proven that no walk is shorter or cheaper. */
    wayfield_bool is_shortest;
    uint32_t point_count;
} wayfield_walk;

/** A pair of faces on which a heuristic is at fault. Its faces are none where there is no fault. */
typedef struct wayfield_witness {
    uint32_t from;
    uint32_t to;
    double claimed;
    double actual;
    /** For an inconsistency: the move out of `from`, and the estimate at its end. */
    wayfield_move move;
    double claimed_after_move;
} wayfield_witness;

/** The faults of one kind. */
typedef struct wayfield_faults {
    uint64_t count;
    /** With the least true cost. */
    wayfield_witness smallest;
    /** With the greatest error. */
    wayfield_witness worst;
} wayfield_faults;

/** How a heuristic compares with the true costs. */
typedef struct wayfield_audit {
    uint64_t pairs;
    /** A sample can show a fault, but proves nothing. */
    wayfield_bool sampled;
    wayfield_bool exact;
    wayfield_bool admissible;
    wayfield_bool consistent;
    double mean_ratio;
    double min_ratio;
    double max_ratio;
    /** The least factor that it is within: 1 if it is admissible. */
    double least_factor;
    wayfield_faults overestimates;
    wayfield_faults underestimates;
    wayfield_faults inconsistencies;
    wayfield_faults nonzero_at_goal;
    wayfield_faults beyond_factor;
} wayfield_audit;

/* ---- Options. Start from their defaults, which set the size. Later releases may append members. ---- */

/** A grid's extras. */
typedef struct wayfield_grid_options {
    uint32_t size;
    /** The top-left position. */
    int32_t origin_col;
    int32_t origin_row;
    wayfield_wrap wrap;
    /** Faces, and the rows of a text, go floor by floor. */
    int32_t floors;
} wayfield_grid_options;
#define WAYFIELD_GRID_DEFAULTS \
    { sizeof(wayfield_grid_options), 0, 0, WAYFIELD_WRAP_NONE, 1 }

/** How polygons are joined. */
typedef struct wayfield_polygon_options {
    uint32_t size;
    /** Whether a vertex in the middle of another face's edge splits that edge. */
    wayfield_bool split_edges;
    /** Vertices this near each other are one. -1 stands for 1e-7 of the map's longer side. */
    double tolerance;
} wayfield_polygon_options;
#define WAYFIELD_POLYGON_DEFAULTS \
    { sizeof(wayfield_polygon_options), 1, -1 }

/** What a file does not say. */
typedef struct wayfield_read_options {
    uint32_t size;
    wayfield_grid_kind grid;
    wayfield_wrap wrap;
} wayfield_read_options;
#define WAYFIELD_READ_DEFAULTS \
    { sizeof(wayfield_read_options), WAYFIELD_GRID_NONE, WAYFIELD_WRAP_NONE }

/** What a path is to be like. */
typedef struct wayfield_path_options {
    uint32_t size;
    wayfield_algorithm algorithm;
    /** The most that the path may cost, inclusive. */
    double budget;
    /** Accept a path that costs up to this many times the optimum, if that is faster. */
    double factor;
    /** The points of each turn: arrive on the earliest turn, with the most left. -1 stands for no turns. */
    double turn_points;
    /** Those of the first turn. -1 stands for all. */
    double points_left;
    /** Of turning from one of the grid's directions to the next. */
    double rotation_cost;
    wayfield_facing start_facing;
    wayfield_facing end_facing;
    /** If no goal can be reached, go to the face nearest to one. */
    wayfield_bool or_nearest;
    /** Among the cheapest paths, take one that changes direction the fewest times. */
    wayfield_bool fewest_bends;
    /** A unit that has all the points of a turn may spend them on any one step. */
    wayfield_bool always_one_step;
} wayfield_path_options;
#define WAYFIELD_PATH_DEFAULTS                                                                   \
    {                                                                                            \
        sizeof(wayfield_path_options), WAYFIELD_ALGORITHM_AUTO, WAYFIELD_INFINITY, 1, -1, -1, 0, \
            WAYFIELD_FACING_ANY, WAYFIELD_FACING_ANY, 0, 0, 0                                    \
    }

/** As the options of a path. */
typedef struct wayfield_range_options {
    uint32_t size;
    wayfield_bool always_one_step;
    double rotation_cost;
    wayfield_facing start_facing;
    wayfield_facing end_facing;
} wayfield_range_options;
#define WAYFIELD_RANGE_DEFAULTS \
    { sizeof(wayfield_range_options), 0, 0, WAYFIELD_FACING_ANY, WAYFIELD_FACING_ANY }

/** What a field is to hold. */
typedef struct wayfield_field_options {
    uint32_t size;
    wayfield_direction direction;
    /** Faces that cost more stay unreached. */
    double budget;
    /** Whether to record each face's nearest source. */
    wayfield_bool nearest;
    /** Approximates travel in any direction across squares. */
    wayfield_bool continuous;
} wayfield_field_options;
#define WAYFIELD_FIELD_DEFAULTS \
    { sizeof(wayfield_field_options), WAYFIELD_DIRECTION_FROM, WAYFIELD_INFINITY, 0, 0 }

/** What hides the view, besides the terrains and the kinds of edges that are named. */
typedef struct wayfield_sight_options {
    uint32_t size;
    /** Whether the terrains that the map itself blocks are opaque, as long as none is named. One that only
     * rules block is then an error. Among the names, "inf" stands for all that the map blocks. */
    wayfield_bool blocked_is_opaque;
    /** Whether edges of the kind "wall" are opaque. */
    wayfield_bool walls_are_opaque;
    /** On squares, a radius counts steps over open ground, and is not measured in a straight line. */
    wayfield_bool in_steps;
} wayfield_sight_options;
#define WAYFIELD_SIGHT_DEFAULTS \
    { sizeof(wayfield_sight_options), 1, 1, 0 }

/** How thorough an audit is. */
typedef struct wayfield_audit_options {
    uint32_t size;
    /** Check only this many goals, each from every start. 0 stands for all. */
    uint32_t samples;
    uint64_t seed;
    /** Two values are equal if they differ by no more than this share of the true one. */
    double relative_tolerance;
    /** Also test that no estimate is above this many times the true cost. */
    double factor;
} wayfield_audit_options;
#define WAYFIELD_AUDIT_DEFAULTS \
    { sizeof(wayfield_audit_options), 0, 1, 1e-7, 1 }

/* ---- Callbacks. Each is followed by the context that it gets, and may run on any thread.
 * None may free or change a handle that the running call uses. ---- */

/** Told now and then what share of the work is done, never by two threads at once. Return 0 to cancel. */
typedef wayfield_bool (*wayfield_progress)(void* context, double share);
/** An estimate of the cost between two faces. Several threads call it at once. */
typedef double (*wayfield_estimate)(void* context, uint32_t from, uint32_t to);
/** One of the tasks of a piece of work. */
typedef void (*wayfield_task)(void* work, uint32_t number);
/** Calls `task(work, number)` once for each number below the count, on any threads, and waits for them all.
 * It runs on each thread that calls Wayfield, so on one of the host's workers it must run tasks itself, and
 * not only wait. */
typedef void (*wayfield_run_tasks)(void* context, wayfield_task task, void* work, uint32_t count);

/* ---- The library ---- */

/** Such as "2.0.0". */
WAYFIELD_API const char* wayfield_version(void);
/** Why this thread's last failed call failed. It is valid until another call fails on this thread. */
WAYFIELD_API const char* wayfield_error_message(void);
/** At most so many threads work at once from now on: 1 is the calling thread alone, and 0 lifts the limit. */
WAYFIELD_API wayfield_status wayfield_limit_threads(uint32_t count);
/** Gives all later parallel work to the host's job system, as at most so many tasks at once. Null ends that.
 * The context must outlive the calls that have begun by then. */
WAYFIELD_API wayfield_status wayfield_use_job_system(uint32_t threads, wayfield_run_tasks run_tasks,
                                                     void* context);

/* ---- Maps ---- */

/** Open ground at price 1. */
WAYFIELD_API wayfield_status wayfield_map_create(wayfield_grid_kind kind, int32_t columns, int32_t rows,
                                                 const wayfield_grid_options* options, wayfield_map** map);
/** A face for each byte: `.` costs 1, `#` is blocked, a digit costs itself, and any other needs a rule. */
WAYFIELD_API wayfield_status wayfield_map_from_rows(wayfield_grid_kind kind, const char* const* rows,
                                                    size_t row_count, const wayfield_grid_options* options,
                                                    wayfield_map** map);
/** Open ground. Each size is the number of a face's corners, which follow one another and index the vertices.
 * There are no heights, or one for each vertex. */
WAYFIELD_API wayfield_status wayfield_map_from_polygons(const wayfield_point* vertices, size_t vertex_count,
                                                        const uint32_t* corners, size_t corner_count,
                                                        const uint32_t* sizes, size_t size_count,
                                                        const double* heights, size_t height_count,
                                                        const wayfield_polygon_options* options,
                                                        wayfield_map** map);
/** Each map as a floor, from 0 up. They may differ in size. */
WAYFIELD_API wayfield_status wayfield_map_from_floors(const wayfield_map* const* floors, size_t floor_count,
                                                      wayfield_map** map);
/** From the bytes of a file of this name, which names no other file. A build for games reads saved maps
 * alone. One that was saved with rules is refused, and must be read as a graph. */
WAYFIELD_API wayfield_status wayfield_map_read(const char* name, const void* bytes, size_t byte_count,
                                               const wayfield_read_options* options, wayfield_map** map);
/** Rolling terrain, whose prices vary from 1 to at most 9, with a hill and a valley about `feature_size`
 * faces apart. `blocked` is the chance that a face is blocked. A seed gives the same map on every platform.
 */
WAYFIELD_API wayfield_status wayfield_map_generate_terrain(wayfield_grid_kind kind, int32_t columns,
                                                           int32_t rows, uint64_t seed, int32_t max_price,
                                                           double blocked, int32_t feature_size,
                                                           wayfield_map** map);
/** Rooms at price 1, all joined by doors. The walls are `room_size` apart, which is at least 4. */
WAYFIELD_API wayfield_status wayfield_map_generate_rooms(wayfield_grid_kind kind, int32_t columns,
                                                         int32_t rows, uint64_t seed, int32_t room_size,
                                                         wayfield_map** map);
/** Corridors one face wide, with exactly one way across edges between any two open faces. */
WAYFIELD_API wayfield_status wayfield_map_generate_maze(wayfield_grid_kind kind, int32_t columns,
                                                        int32_t rows, uint64_t seed, wayfield_map** map);
/** Open ground that holds these positions, with such a margin that the costs between them are those of an
 * endless grid. */
WAYFIELD_API wayfield_status wayfield_map_endless_window(wayfield_grid_kind kind, int32_t first_col,
                                                         int32_t first_row, int32_t last_col,
                                                         int32_t last_row, wayfield_map** map);
WAYFIELD_API void wayfield_map_free(wayfield_map* map);

/** Replaces the terrain by a price for each face. Graphs that were made from the map stay as they are. */
WAYFIELD_API wayfield_status wayfield_map_set_prices(wayfield_map* map, const double* prices,
                                                     size_t price_count);
/** Replaces the terrain. Each face has an index into the names. There are no prices, or one for each name,
 * which holds unless rules say otherwise. NaN is no price, and an infinite one also hides the view. */
WAYFIELD_API wayfield_status wayfield_map_set_terrains(wayfield_map* map, const uint32_t* terrains,
                                                       size_t terrain_count, const char* const* names,
                                                       size_t name_count, const double* prices,
                                                       size_t price_count);
/** A number for each part of this kind, such as the "height" of each face. */
WAYFIELD_API wayfield_status wayfield_map_set_numbers(wayfield_map* map, wayfield_part_kind kind,
                                                      const char* name, const double* numbers,
                                                      size_t number_count);
/** Places a grid in the world, where the tiling's u and v lie at origin + u i + v j. */
WAYFIELD_API wayfield_status wayfield_map_set_layout(wayfield_map* map, const wayfield_point* origin,
                                                     const wayfield_point* i, const wayfield_point* j,
                                                     wayfield_step_length length);
/** Places a grid in the world, so that each face's box is this large, as a sprite's is. */
WAYFIELD_API wayfield_status wayfield_map_set_face_size(wayfield_map* map, double width, double height,
                                                        wayfield_step_length length);
/** Keeps the faces of a grid whose byte is not 0, and numbers them anew. */
WAYFIELD_API wayfield_status wayfield_map_mask(wayfield_map* map, const void* keeps, size_t keep_count);
/** Joins floors by moves of one kind, such as "stairs", which rules may price. */
WAYFIELD_API wayfield_status wayfield_map_add_stairways(wayfield_map* map, const wayfield_move* stairways,
                                                        size_t stairway_count, const char* kind,
                                                        wayfield_bool is_one_way);

/** Its counts, its grid and its box. */
WAYFIELD_API wayfield_status wayfield_map_describe(const wayfield_map* map, wayfield_map_info* info);
/** The face at a position of a grid. None if that is off the map. */
WAYFIELD_API wayfield_status wayfield_map_face(const wayfield_map* map, int32_t col, int32_t row,
                                               int32_t floor, uint32_t* face);
/** Where a face of a grid lies. */
WAYFIELD_API wayfield_status wayfield_map_location(const wayfield_map* map, uint32_t face,
                                                   wayfield_location* location);
/** The face around a point, or the nearest edge or vertex. None for a point off the map. */
WAYFIELD_API wayfield_status wayfield_map_pick(const wayfield_map* map, wayfield_part_kind kind, double x,
                                               double y, int32_t floor, uint32_t* part);
/** A face's centroid, an edge's midpoint, or a vertex itself. */
WAYFIELD_API wayfield_status wayfield_map_center(const wayfield_map* map, wayfield_part_kind kind,
                                                 uint32_t part, wayfield_point* center);
/** The centre of each part of this kind, as x and y in turn. */
WAYFIELD_API wayfield_status wayfield_map_centers(const wayfield_map* map, wayfield_part_kind kind,
                                                  double* coordinates, size_t capacity, size_t* count);
/** The storey of each face, from 0, such that no face hides another of its storey. On a grid, it is the
 * floor. */
WAYFIELD_API wayfield_status wayfield_map_storeys(const wayfield_map* map, int32_t* storeys, size_t capacity,
                                                  size_t* count);
/** Whether y grows upward, so that a picture must be flipped. */
WAYFIELD_API wayfield_status wayfield_map_is_y_up(const wayfield_map* map, wayfield_bool* is_y_up);
/** Whether x and y are longitude and latitude. */
WAYFIELD_API wayfield_status wayfield_map_is_geographic(const wayfield_map* map,
                                                        wayfield_bool* is_geographic);
/** A part as messages name it, and a face as the command line takes it. The count includes the closing zero.
 */
WAYFIELD_API wayfield_status wayfield_map_label(const wayfield_map* map, wayfield_part_kind kind,
                                                uint32_t part, char* label, size_t capacity, size_t* count);
/** A part's u and v on the tiling, and its letter if it has one. Empty on polygons. The count includes the
 * closing zero. */
WAYFIELD_API wayfield_status wayfield_map_coordinate(const wayfield_map* map, wayfield_part_kind kind,
                                                     uint32_t part, char* coordinate, size_t capacity,
                                                     size_t* count);
/** The corners of one of a face's rings, from 0. Only polygons have more than one. Empty past the last. */
WAYFIELD_API wayfield_status wayfield_map_outline(const wayfield_map* map, uint32_t face, uint32_t ring,
                                                  wayfield_point* corners, size_t capacity, size_t* count);
/** The parts that stand in this relationship to one. */
WAYFIELD_API wayfield_status wayfield_map_related(const wayfield_map* map, wayfield_relationship relationship,
                                                  uint32_t part, uint32_t* parts, size_t capacity,
                                                  size_t* count);
/** The edge that two faces share. None if there is none. */
WAYFIELD_API wayfield_status wayfield_map_edge_between(const wayfield_map* map, uint32_t a, uint32_t b,
                                                       uint32_t* edge);
/** One of the map's numbers, such as a face's "height". NaN if the part has no value. */
WAYFIELD_API wayfield_status wayfield_map_number(const wayfield_map* map, wayfield_part_kind kind,
                                                 uint32_t part, const char* name, double* number);
/** One of the map's texts, such as an edge's "kind". Empty if the part has no value. The count includes the
 * closing zero. */
WAYFIELD_API wayfield_status wayfield_map_text(const wayfield_map* map, wayfield_part_kind kind,
                                               uint32_t part, const char* name, char* text, size_t capacity,
                                               size_t* count);
/** The name of a face's terrain. The count includes the closing zero. */
WAYFIELD_API wayfield_status wayfield_map_terrain(const wayfield_map* map, uint32_t face, char* name,
                                                  size_t capacity, size_t* count);
/** The number of each face's terrain. */
WAYFIELD_API wayfield_status wayfield_map_terrains(const wayfield_map* map, uint32_t* terrains,
                                                   size_t capacity, size_t* count);
/** The name of the terrain with this number. The count includes the closing zero. */
WAYFIELD_API wayfield_status wayfield_map_terrain_name(const wayfield_map* map, uint32_t terrain, char* name,
                                                       size_t capacity, size_t* count);
/** One of the terrains that the rules must still price before a graph can be made, from 0, spelt as a rule
 * takes it. Pricing a tile may call for the price of one above it. Empty past the last. The count includes
 * the closing zero. */
WAYFIELD_API wayfield_status wayfield_map_unpriced(const wayfield_map* map, const wayfield_rules* rules,
                                                   uint32_t number, char* name, size_t capacity,
                                                   size_t* count);
/** Readings of the map's file that its author may not expect, a line each. The count includes the closing
 * zero. */
WAYFIELD_API wayfield_status wayfield_map_notes(const wayfield_map* map, char* notes, size_t capacity,
                                                size_t* count);
/** The faces that the map's file gave this name, such as "spawn". */
WAYFIELD_API wayfield_status wayfield_map_place(const wayfield_map* map, const char* name, uint32_t* faces,
                                                size_t capacity, size_t* count);

/* ---- Files ---- */

/** No files yet. */
WAYFIELD_API wayfield_status wayfield_files_create(wayfield_files** files);
WAYFIELD_API void wayfield_files_free(wayfield_files* files);
/** Keeps a copy of the bytes, in place of any file of this name. A file that a map names is found by its
 * path, or else by the last part of that, if only one file ends so. */
WAYFIELD_API wayfield_status wayfield_files_add(wayfield_files* files, const char* name, const void* bytes,
                                                size_t byte_count);
/** The map in one of the files, without any rules that were saved with it. A build for games reads saved maps
 * alone. */
WAYFIELD_API wayfield_status wayfield_files_read_map(const wayfield_files* files, const char* name,
                                                     const wayfield_read_options* options,
                                                     wayfield_map** map);
/** The rules that were saved with the map in one of the files. Any other file gives no rules. */
WAYFIELD_API wayfield_status wayfield_files_read_rules(const wayfield_files* files, const char* name,
                                                       wayfield_rules** rules);

/* ---- Gates ---- */

/** It admits those who hold one of `open_to`, if any is listed, all of `needs`, and none of `closed_to`. */
WAYFIELD_API wayfield_status wayfield_gate_create(const char* const* open_to, size_t open_to_count,
                                                  const char* const* needs, size_t need_count,
                                                  const char* const* closed_to, size_t closed_to_count,
                                                  wayfield_gate** gate);
WAYFIELD_API void wayfield_gate_free(wayfield_gate* gate);

/* ---- Rules. Prices and costs may be 0 or infinite, but not negative or NaN. ---- */

/** No rules, so that the map's own prices count. */
WAYFIELD_API wayfield_status wayfield_rules_create(wayfield_rules** rules);
WAYFIELD_API void wayfield_rules_free(wayfield_rules* rules);
/** Prices a terrain by its name, or by a pattern with `*`. */
WAYFIELD_API wayfield_status wayfield_rules_cost(wayfield_rules* rules, const char* terrain, double price);
/** Bars a terrain. */
WAYFIELD_API wayfield_status wayfield_rules_block(wayfield_rules* rules, const char* terrain);
/** The extra cost of a step from one terrain onto another. */
WAYFIELD_API wayfield_status wayfield_rules_transition_cost(wayfield_rules* rules, const char* from,
                                                            const char* to, double extra);
/** Makes walls of these sides of each face with the terrain. */
WAYFIELD_API wayfield_status wayfield_rules_closed_sides(wayfield_rules* rules, const char* terrain,
                                                         const wayfield_facing* sides, size_t side_count);
/** Which faces' prices a step pays. */
WAYFIELD_API wayfield_status wayfield_rules_step_cost(wayfield_rules* rules, wayfield_step_cost step_cost);
/** When a diagonal move is allowed. */
WAYFIELD_API wayfield_status wayfield_rules_diagonals(wayfield_rules* rules, wayfield_diagonals diagonals);
/** Instead of the square root of 2. */
WAYFIELD_API wayfield_status wayfield_rules_diagonal_length(wayfield_rules* rules, double length);
/** On polygons, lets a traveller pass between faces that touch only at a point. */
WAYFIELD_API wayfield_status wayfield_rules_touching(wayfield_rules* rules, wayfield_bool counts);
/** Blocks the positions where a unit of so many faces across does not fit. */
WAYFIELD_API wayfield_status wayfield_rules_unit_size(wayfield_rules* rules, int32_t size);
/** The same for a disc, in world units. */
WAYFIELD_API wayfield_status wayfield_rules_unit_radius(wayfield_rules* rules, double radius);
/** The extra cost of each unit of "height" that a step gains, and of each that it loses. */
WAYFIELD_API wayfield_status wayfield_rules_climb(wayfield_rules* rules, double up, double down);
/** Prices each step by its slope: "tobler", "r.walk", or a formula in the slope `s`. */
WAYFIELD_API wayfield_status wayfield_rules_slope(wayfield_rules* rules, const char* model);
/** Bars the steps that rise or fall by more than this for each unit of their length. */
WAYFIELD_API wayfield_status wayfield_rules_max_slope(wayfield_rules* rules, double slope);
/** Gives the edge between two neighbours a kind, such as "river". */
WAYFIELD_API wayfield_status wayfield_rules_edge_kind(wayfield_rules* rules, uint32_t a, uint32_t b,
                                                      const char* kind);
/** The extra cost of crossing an edge, or taking a stairway, of this kind. */
WAYFIELD_API wayfield_status wayfield_rules_edge_kind_cost(wayfield_rules* rules, const char* kind,
                                                           double extra);
/** A step across an edge of this kind pays this price in place of its faces'. */
WAYFIELD_API wayfield_status wayfield_rules_road_cost(wayfield_rules* rules, const char* kind, double price);
/** The extra cost of crossing between two neighbours, each way. */
WAYFIELD_API wayfield_status wayfield_rules_edge_cost(wayfield_rules* rules, uint32_t a, uint32_t b,
                                                      double a_to_b, double b_to_a);
/** Bars the moves between two neighbours. */
WAYFIELD_API wayfield_status wayfield_rules_wall(wayfield_rules* rules, uint32_t a, uint32_t b);
/** Bars the move from `to` back to `from`. */
WAYFIELD_API wayfield_status wayfield_rules_one_way(wayfield_rules* rules, uint32_t from, uint32_t to);
/** A one-way move between any two open faces, at this cost alone. */
WAYFIELD_API wayfield_status wayfield_rules_portal(wayfield_rules* rules, uint32_t from, uint32_t to,
                                                   double cost);
/** Blocks the face to those whom the gate does not admit. Null removes the gate. */
WAYFIELD_API wayfield_status wayfield_rules_gate(wayfield_rules* rules, uint32_t face,
                                                 const wayfield_gate* gate);
/** The same for the edge, and the portals, between two faces. */
WAYFIELD_API wayfield_status wayfield_rules_gate_between(wayfield_rules* rules, uint32_t a, uint32_t b,
                                                         const wayfield_gate* gate);
/** Standing on the face grants the permission for the rest of the route. */
WAYFIELD_API wayfield_status wayfield_rules_key(wayfield_rules* rules, uint32_t face, const char* permission);
/** Lays a key on one face, which the other needs. */
WAYFIELD_API wayfield_status wayfield_rules_lock(wayfield_rules* rules, uint32_t key, uint32_t door);

/* ---- Edits ---- */

/** No edits yet. */
WAYFIELD_API wayfield_status wayfield_edits_create(wayfield_edits** edits);
WAYFIELD_API void wayfield_edits_free(wayfield_edits* edits);
/** Forgets them all, for reuse. */
WAYFIELD_API wayfield_status wayfield_edits_clear(wayfield_edits* edits);
/** Gives the face a terrain, which the rules must price unless the map already has a price for that name. */
WAYFIELD_API wayfield_status wayfield_edits_terrain(wayfield_edits* edits, uint32_t face, const char* name);
/** Gives the face a terrain of this price. */
WAYFIELD_API wayfield_status wayfield_edits_price(wayfield_edits* edits, uint32_t face, double price);
/** Blocks the face. */
WAYFIELD_API wayfield_status wayfield_edits_block(wayfield_edits* edits, uint32_t face);
/** Sets one of the map's numbers, such as a face's "height". */
WAYFIELD_API wayfield_status wayfield_edits_number(wayfield_edits* edits, wayfield_part_kind kind,
                                                   uint32_t part, const char* name, double number);
/** Sets one of the map's texts, such as an edge's "kind". */
WAYFIELD_API wayfield_status wayfield_edits_text(wayfield_edits* edits, wayfield_part_kind kind,
                                                 uint32_t part, const char* name, const char* text);
/** Replaces all that crossing between two neighbours costs, so 0 removes a wall. */
WAYFIELD_API wayfield_status wayfield_edits_edge_cost(wayfield_edits* edits, uint32_t a, uint32_t b,
                                                      double a_to_b, double b_to_a);
/** Bars the moves between two neighbours. */
WAYFIELD_API wayfield_status wayfield_edits_wall(wayfield_edits* edits, uint32_t a, uint32_t b);
/** Replaces the portal between these ends. An infinite cost removes it. */
WAYFIELD_API wayfield_status wayfield_edits_portal(wayfield_edits* edits, uint32_t from, uint32_t to,
                                                   double cost);
/** Replaces the face's gate. Null removes it. */
WAYFIELD_API wayfield_status wayfield_edits_gate(wayfield_edits* edits, uint32_t face,
                                                 const wayfield_gate* gate);
/** Replaces the gate between two faces. Null removes it. */
WAYFIELD_API wayfield_status wayfield_edits_gate_between(wayfield_edits* edits, uint32_t a, uint32_t b,
                                                         const wayfield_gate* gate);
/** Replaces the keys that lie on the face. */
WAYFIELD_API wayfield_status wayfield_edits_key(wayfield_edits* edits, uint32_t face,
                                                const char* const* permissions, size_t permission_count);

/* ---- Graphs ---- */

/** Compiles a map under a traveller's rules. Later changes to either do not reach the graph. */
WAYFIELD_API wayfield_status wayfield_graph_create(const wayfield_map* map, const wayfield_rules* rules,
                                                   wayfield_graph** graph);
/** From the bytes of a saved map, under the rules that were saved with it. */
WAYFIELD_API wayfield_status wayfield_graph_read(const void* bytes, size_t byte_count,
                                                 wayfield_graph** graph);
WAYFIELD_API void wayfield_graph_free(wayfield_graph* graph);
/** The map and the rules, with all edits, as a saved map. */
WAYFIELD_API wayfield_status wayfield_graph_write(const wayfield_graph* graph, void* bytes, size_t capacity,
                                                  size_t* count);
/** Makes all the edits, or none. Meanwhile no other thread may use the graph, or what was made from it. */
WAYFIELD_API wayfield_status wayfield_graph_apply(wayfield_graph* graph, const wayfield_edits* edits);
/** A graph of its own, which other threads may use while this one is edited. It copies nothing large. */
WAYFIELD_API wayfield_status wayfield_graph_snapshot(const wayfield_graph* graph, wayfield_graph** snapshot);
/** The map as it is now. */
WAYFIELD_API wayfield_status wayfield_graph_map(const wayfield_graph* graph, wayfield_map** map);
/** How often edits have been applied. */
WAYFIELD_API wayfield_status wayfield_graph_revision(const wayfield_graph* graph, uint64_t* revision);
/** Infinite if the face is blocked. */
WAYFIELD_API wayfield_status wayfield_graph_price(const wayfield_graph* graph, uint32_t face, double* price);
/** The price of each face. */
WAYFIELD_API wayfield_status wayfield_graph_prices(const wayfield_graph* graph, double* prices,
                                                   size_t capacity, size_t* count);
/** The moves through portals and along stairways that can be made. */
WAYFIELD_API wayfield_status wayfield_graph_portals(const wayfield_graph* graph, wayfield_move* portals,
                                                    size_t capacity, size_t* count);
/** The steps across an edge between two open faces that cost something extra, each with that extra. It is
 * infinite where a wall, a one-way rule or a gate bars the step. */
WAYFIELD_API wayfield_status wayfield_graph_crossings(const wayfield_graph* graph, wayfield_move* crossings,
                                                      size_t capacity, size_t* count);
/** The faces on which keys lie, in rising order. */
WAYFIELD_API wayfield_status wayfield_graph_key_faces(const wayfield_graph* graph, uint32_t* faces,
                                                      size_t capacity, size_t* count);
/** What one of the keys on a face grants, from 0. Empty past the last. The count includes the closing zero.
 */
WAYFIELD_API wayfield_status wayfield_graph_key(const wayfield_graph* graph, uint32_t face, uint32_t number,
                                                char* permission, size_t capacity, size_t* count);
/** The moves from a face, or toward it. */
WAYFIELD_API wayfield_status wayfield_graph_moves(const wayfield_graph* graph, uint32_t face,
                                                  wayfield_direction direction, wayfield_move* moves,
                                                  size_t capacity, size_t* count);
/** Infinite if the route cannot be walked, as may happen after an edit. */
WAYFIELD_API wayfield_status wayfield_graph_route_cost(const wayfield_graph* graph, const uint32_t* faces,
                                                       size_t face_count, double* cost);
/** Straightens a path on a grid. Each corner has a straight way to the next, or is one move from it. */
WAYFIELD_API wayfield_status wayfield_graph_smooth_path(const wayfield_graph* graph, const uint32_t* faces,
                                                        size_t face_count, uint32_t* corners, size_t capacity,
                                                        size_t* count);
/** The nearest point of an open face within this distance, on a map of one floor. */
WAYFIELD_API wayfield_status wayfield_graph_snap(const wayfield_graph* graph, double x, double y,
                                                 double within, wayfield_face_point* point);
/** The same in space, on a mesh with heights. On a grid, the height is the floor's number. */
WAYFIELD_API wayfield_status wayfield_graph_snap_at_height(const wayfield_graph* graph, double x, double y,
                                                           double height, double within,
                                                           wayfield_face_point* point);
/** What a heuristic, which is a name or a formula, claims for the way from each face to the goal. */
WAYFIELD_API wayfield_status wayfield_graph_estimates(const wayfield_graph* graph, const char* heuristic,
                                                      uint32_t goal, double* estimates, size_t capacity,
                                                      size_t* count);
/** Compares a heuristic with the true costs. It is a name, such as "manhattan", or a formula. */
WAYFIELD_API wayfield_status wayfield_graph_audit(const wayfield_graph* graph, const char* heuristic,
                                                  const wayfield_audit_options* options,
                                                  wayfield_progress progress, void* progress_context,
                                                  wayfield_audit* audit);
/** The same for the pairs of these faces alone, such as those within the margin of an endless window. There
 * must be at least one. */
WAYFIELD_API wayfield_status wayfield_graph_audit_among(const wayfield_graph* graph, const char* heuristic,
                                                        const uint32_t* faces, size_t face_count,
                                                        const wayfield_audit_options* options,
                                                        wayfield_progress progress, void* progress_context,
                                                        wayfield_audit* audit);
/** Compares a function with the true costs. */
WAYFIELD_API wayfield_status wayfield_graph_audit_function(const wayfield_graph* graph,
                                                           wayfield_estimate estimate, void* estimate_context,
                                                           const wayfield_audit_options* options,
                                                           wayfield_progress progress, void* progress_context,
                                                           wayfield_audit* audit);

/* ---- Obstacles. None holds up a unit on the face where it starts. ---- */

/** No obstacles yet. */
WAYFIELD_API wayfield_status wayfield_obstacles_create(wayfield_obstacles** obstacles);
WAYFIELD_API void wayfield_obstacles_free(wayfield_obstacles* obstacles);
/** Forgets them all, and the permissions, for reuse. */
WAYFIELD_API wayfield_status wayfield_obstacles_clear(wayfield_obstacles* obstacles);
/** Adds faces that cannot be entered. */
WAYFIELD_API wayfield_status wayfield_obstacles_add_blocked(wayfield_obstacles* obstacles,
                                                            const uint32_t* faces, size_t face_count);
/** Adds faces that may be crossed, but on which no move or turn ends. */
WAYFIELD_API wayfield_status wayfield_obstacles_add_occupied(wayfield_obstacles* obstacles,
                                                             const uint32_t* faces, size_t face_count);
/** Adds faces whose entry ends the move, or the turn. */
WAYFIELD_API wayfield_status wayfield_obstacles_add_zones(wayfield_obstacles* obstacles,
                                                          const uint32_t* faces, size_t face_count);
/** Blocks an enemy's face, and makes its neighbours a zone of control, with the diagonal ones if the graph
 * has such moves. */
WAYFIELD_API wayfield_status wayfield_obstacles_add_enemy(wayfield_obstacles* obstacles,
                                                          const wayfield_graph* graph, uint32_t face);
/** Adds to the cost of each move onto the face. */
WAYFIELD_API wayfield_status wayfield_obstacles_add_cost(wayfield_obstacles* obstacles, uint32_t face,
                                                         double cost);
/** Adds to what the unit shows at gates. */
WAYFIELD_API wayfield_status wayfield_obstacles_add_permission(wayfield_obstacles* obstacles,
                                                               const char* permission);
/** Whether the unit picks up the keys on its way, as it does unless told. Only paths and ranges can. */
WAYFIELD_API wayfield_status wayfield_obstacles_set_takes_keys(wayfield_obstacles* obstacles,
                                                               wayfield_bool takes_keys);

/* ---- Paths ---- */

/** A finder that searches this graph. */
WAYFIELD_API wayfield_status wayfield_finder_create(const wayfield_graph* graph, wayfield_finder** finder);
WAYFIELD_API void wayfield_finder_free(wayfield_finder* finder);
/** Searches another graph from now on, such as a later snapshot, and drops its regions and index. */
WAYFIELD_API wayfield_status wayfield_finder_use_graph(wayfield_finder* finder, const wayfield_graph* graph);
/** Goals that are cut off then cost no search. */
WAYFIELD_API wayfield_status wayfield_finder_use_reachability(wayfield_finder* finder,
                                                              const wayfield_reachability* reachability);
/** The index then answers the queries that have one goal, and no obstacles, turns or bends. */
WAYFIELD_API wayfield_status wayfield_finder_use_index(wayfield_finder* finder, const wayfield_index* index);
/** Guides later searches by a name, such as "manhattan", or a formula, unless they ask for another algorithm
 * than A*. One that overestimates may find dearer paths. After an edit it is prepared anew, and a search in
 * slices restarts. An empty text ends that. */
WAYFIELD_API wayfield_status wayfield_finder_use_heuristic(wayfield_finder* finder, const char* heuristic);
/** Whether later searches record the faces that they expand. Where the algorithm is left open, they then use
 * A*, which may be slower. Jump point search records nothing. */
WAYFIELD_API wayfield_status wayfield_finder_watch(wayfield_finder* finder, wayfield_bool watches);
/** The cheapest path. A blocked start is bad input. */
WAYFIELD_API wayfield_status wayfield_finder_find(wayfield_finder* finder, uint32_t from, uint32_t to,
                                                  const wayfield_path_options* options,
                                                  const wayfield_obstacles* obstacles, wayfield_path* path);
/** The path to whichever goal is nearest. */
WAYFIELD_API wayfield_status wayfield_finder_find_any(wayfield_finder* finder, uint32_t from,
                                                      const uint32_t* goals, size_t goal_count,
                                                      const wayfield_path_options* options,
                                                      const wayfield_obstacles* obstacles,
                                                      wayfield_path* path);
/** Begins a search in slices. Any other query ends it. */
WAYFIELD_API wayfield_status wayfield_finder_start(wayfield_finder* finder, uint32_t from,
                                                   const uint32_t* goals, size_t goal_count,
                                                   const wayfield_path_options* options,
                                                   const wayfield_obstacles* obstacles);
/** Expands at most so many faces. The path's status says whether it is still searching. */
WAYFIELD_API wayfield_status wayfield_finder_resume(wayfield_finder* finder, uint32_t expansions,
                                                    wayfield_path* path);
/** The faces of the last path, with both ends. */
WAYFIELD_API wayfield_status wayfield_finder_faces(const wayfield_finder* finder, uint32_t* faces,
                                                   size_t capacity, size_t* count);
/** If the last search was watched: the faces that it has expanded, in that order. */
WAYFIELD_API wayfield_status wayfield_finder_expanded(const wayfield_finder* finder, uint32_t* faces,
                                                      size_t capacity, size_t* count);
/** If the last path had turns: the turn, from 1, in which each face is entered. */
WAYFIELD_API wayfield_status wayfield_finder_turns(const wayfield_finder* finder, int32_t* turns,
                                                   size_t capacity, size_t* count);
/** If the last path had a rotation: how the unit faces as it enters each face. */
WAYFIELD_API wayfield_status wayfield_finder_facings(const wayfield_finder* finder, wayfield_facing* facings,
                                                     size_t capacity, size_t* count);
/** Fills the range with where a unit can get to for at most this cost. */
WAYFIELD_API wayfield_status wayfield_finder_range(wayfield_finder* finder, uint32_t from, double budget,
                                                   wayfield_range* range,
                                                   const wayfield_range_options* options,
                                                   const wayfield_obstacles* obstacles);
/** Whether there is a route now, but would be none if this face were blocked. */
WAYFIELD_API wayfield_status wayfield_finder_would_cut(wayfield_finder* finder, uint32_t face, uint32_t from,
                                                       uint32_t to, wayfield_bool* cuts);

/* ---- Ranges ---- */

/** An empty range, for a finder to fill. */
WAYFIELD_API wayfield_status wayfield_range_create(wayfield_range** range);
WAYFIELD_API void wayfield_range_free(wayfield_range* range);
/** In the order of the faces. */
WAYFIELD_API wayfield_status wayfield_range_entries(const wayfield_range* range,
                                                    wayfield_range_entry* entries, size_t capacity,
                                                    size_t* count);
/** Infinite outside the range. */
WAYFIELD_API wayfield_status wayfield_range_cost(const wayfield_range* range, uint32_t face, double* cost);
/** From the start to this face. Empty outside the range. */
WAYFIELD_API wayfield_status wayfield_range_route(const wayfield_range* range, uint32_t face, uint32_t* faces,
                                                  size_t capacity, size_t* count);
/** The edges between the range and the rest. */
WAYFIELD_API wayfield_status wayfield_range_outline(const wayfield_range* range, const wayfield_map* map,
                                                    uint32_t* edges, size_t capacity, size_t* count);

/* ---- Indexes ---- */

/** Prepares it in parallel. */
WAYFIELD_API wayfield_status wayfield_index_create(const wayfield_graph* graph, wayfield_progress progress,
                                                   void* progress_context, wayfield_index** index);
/** From the bytes of an index file, which must have been made for this map and these rules. */
WAYFIELD_API wayfield_status wayfield_index_read(const wayfield_graph* graph, const void* bytes,
                                                 size_t byte_count, wayfield_index** index);
WAYFIELD_API void wayfield_index_free(wayfield_index* index);
/** As an index file. */
WAYFIELD_API wayfield_status wayfield_index_write(const wayfield_index* index, void* bytes, size_t capacity,
                                                  size_t* count);
/** Catches up with the graph's edits. Meanwhile no other thread may use the finders that use it. */
WAYFIELD_API wayfield_status wayfield_index_update(wayfield_index* index);
/** An index of its own, on a snapshot of the graph, which other threads may use while this one is updated. */
WAYFIELD_API wayfield_status wayfield_index_snapshot(const wayfield_index* index, wayfield_index** snapshot);
/** The graph that it serves; not a copy. */
WAYFIELD_API wayfield_status wayfield_index_graph(wayfield_index* index, wayfield_graph** graph);

/* ---- Fields ---- */

/** Computes it in parallel. The sources are numbered from 0. */
WAYFIELD_API wayfield_status wayfield_field_create(const wayfield_graph* graph,
                                                   const wayfield_source* sources, size_t source_count,
                                                   const wayfield_field_options* options,
                                                   const wayfield_obstacles* obstacles,
                                                   wayfield_progress progress, void* progress_context,
                                                   wayfield_field** field);
/** A view whose cost is the sum of the fields' costs times their weights. It follows their changes. */
WAYFIELD_API wayfield_status wayfield_field_weighted_sum(const wayfield_field* const* fields,
                                                         size_t field_count, const double* weights,
                                                         size_t weight_count, wayfield_field** sum);
WAYFIELD_API void wayfield_field_free(wayfield_field* field);
/** A field toward safety from this one's sources. The daring must be above 1, and 1.2 is usual. */
WAYFIELD_API wayfield_status wayfield_field_flee(const wayfield_field* field, double daring,
                                                 const wayfield_obstacles* obstacles,
                                                 wayfield_field** escape);
/** Infinite if unreached. */
WAYFIELD_API wayfield_status wayfield_field_cost(const wayfield_field* field, uint32_t face, double* cost);
/** The cost of each face. */
WAYFIELD_API wayfield_status wayfield_field_costs(const wayfield_field* field, double* costs, size_t capacity,
                                                  size_t* count);
/** The nearest source's number, if the options asked for that. None if unreached. */
WAYFIELD_API wayfield_status wayfield_field_nearest(const wayfield_field* field, uint32_t face,
                                                    uint32_t* source);
/** The neighbour one step nearer to the source. None at the source, or if unreached. */
WAYFIELD_API wayfield_status wayfield_field_next(const wayfield_field* field, uint32_t face, uint32_t* next);
/** The route between a face and its source, in the order of travel. Empty if unreached. */
WAYFIELD_API wayfield_status wayfield_field_route(const wayfield_field* field, uint32_t face, uint32_t* faces,
                                                  size_t capacity, size_t* count);
/** Catches up with the graph's edits. */
WAYFIELD_API wayfield_status wayfield_field_update(wayfield_field* field);
/** Gives its number: the lowest that is not in use. */
WAYFIELD_API wayfield_status wayfield_field_add_source(wayfield_field* field, uint32_t face, double cost,
                                                       uint32_t* source);
/** Moves a source, and sets its starting cost. */
WAYFIELD_API wayfield_status wayfield_field_move_source(wayfield_field* field, uint32_t source, uint32_t to,
                                                        double cost);
/** The others keep their numbers. */
WAYFIELD_API wayfield_status wayfield_field_remove_source(wayfield_field* field, uint32_t source);

/* ---- Reachability ---- */

/** Labels the map in parallel. With obstacles, the regions are that unit's. */
WAYFIELD_API wayfield_status wayfield_reachability_create(const wayfield_graph* graph,
                                                          const wayfield_obstacles* obstacles,
                                                          wayfield_reachability** reachability);
WAYFIELD_API void wayfield_reachability_free(wayfield_reachability* reachability);
/** False if either end is blocked. */
WAYFIELD_API wayfield_status wayfield_reachability_can_reach(const wayfield_reachability* reachability,
                                                             uint32_t from, uint32_t to,
                                                             wayfield_bool* reaches);
/** The region that holds a face. */
WAYFIELD_API wayfield_status wayfield_reachability_region(const wayfield_reachability* reachability,
                                                          uint32_t face, wayfield_region* region);
/** For each face, the first face of its region. None for a blocked face. */
WAYFIELD_API wayfield_status wayfield_reachability_labels(const wayfield_reachability* reachability,
                                                          uint32_t* labels, size_t capacity, size_t* count);
/** The largest first. */
WAYFIELD_API wayfield_status wayfield_reachability_regions(const wayfield_reachability* reachability,
                                                           wayfield_region* regions, size_t capacity,
                                                           size_t* count);
/** Catches up with the graph's edits. */
WAYFIELD_API wayfield_status wayfield_reachability_update(wayfield_reachability* reachability);

/* ---- Sight. A radius is inclusive, and may be infinite. ---- */

/** The two lists name the terrains, and the kinds of edges, that hide what is behind them. */
WAYFIELD_API wayfield_status wayfield_sight_create(const wayfield_graph* graph, const char* const* opaque,
                                                   size_t opaque_count, const char* const* opaque_edges,
                                                   size_t opaque_edge_count,
                                                   const wayfield_sight_options* options,
                                                   wayfield_sight** sight);
WAYFIELD_API void wayfield_sight_free(wayfield_sight* sight);
/** Whether each face is in the other's field of view. */
WAYFIELD_API wayfield_status wayfield_sight_line_of_sight(wayfield_sight* sight, uint32_t a, uint32_t b,
                                                          double radius, wayfield_bool* sees);
/** The faces in sight that are from `min_distance` to `radius` away, in rising order. */
WAYFIELD_API wayfield_status wayfield_sight_field_of_view(wayfield_sight* sight, uint32_t viewer,
                                                          double radius, double min_distance, uint32_t* faces,
                                                          size_t capacity, size_t* count);
/** The faces in the field of view of any face of the range, in rising order. */
WAYFIELD_API wayfield_status wayfield_sight_attacks(wayfield_sight* sight, const wayfield_range* moves,
                                                    double radius, double min_distance,
                                                    wayfield_attack* attacks, size_t capacity, size_t* count);
/** Whether a face or an edge hides what is behind it. */
WAYFIELD_API wayfield_status wayfield_sight_is_opaque(wayfield_sight* sight, wayfield_part_kind kind,
                                                      uint32_t part, wayfield_bool* is_opaque);
/** Overrides the map for a face or an edge, as smoke or a curtain does. */
WAYFIELD_API wayfield_status wayfield_sight_set_opaque(wayfield_sight* sight, wayfield_part_kind kind,
                                                       uint32_t part, wayfield_opacity opacity);

/* ---- Walks ---- */

/** It refuses portals, wrapping and large units. */
WAYFIELD_API wayfield_status wayfield_walker_create(const wayfield_graph* graph, wayfield_walker** walker);
WAYFIELD_API void wayfield_walker_free(wayfield_walker* walker);
/** A walk between two points over the open faces. On level ground of one price, it is the shortest. */
WAYFIELD_API wayfield_status wayfield_walker_walk(wayfield_walker* walker, const wayfield_face_point* from,
                                                  const wayfield_face_point* to, wayfield_walk* walk);
/** The same between the centres of two faces. */
WAYFIELD_API wayfield_status wayfield_walker_walk_between(wayfield_walker* walker, uint32_t from, uint32_t to,
                                                          wayfield_walk* walk);
/** The start, each turn and the goal of the last walk. */
WAYFIELD_API wayfield_status wayfield_walker_points(const wayfield_walker* walker, wayfield_point* points,
                                                    size_t capacity, size_t* count);

/* ---- Crowds ---- */

/** Agents are numbered from 0. The same seed, and the same changes, give the same moves. */
WAYFIELD_API wayfield_status wayfield_crowd_create(const wayfield_graph* graph, const wayfield_trip* agents,
                                                   size_t agent_count, uint64_t seed,
                                                   const wayfield_obstacles* obstacles,
                                                   wayfield_crowd** crowd);
WAYFIELD_API void wayfield_crowd_free(wayfield_crowd* crowd);
/** Gives its number: the lowest that is not in use. */
WAYFIELD_API wayfield_status wayfield_crowd_add(wayfield_crowd* crowd, uint32_t from, uint32_t to,
                                                uint32_t* agent);
/** The others keep their numbers. */
WAYFIELD_API wayfield_status wayfield_crowd_remove(wayfield_crowd* crowd, uint32_t agent);
/** Sends an agent elsewhere. */
WAYFIELD_API wayfield_status wayfield_crowd_set_goal(wayfield_crowd* crowd, uint32_t agent, uint32_t goal);
/** Catches up with all changes and edits, and moves the agents by one tick. */
WAYFIELD_API wayfield_status wayfield_crowd_step(wayfield_crowd* crowd);
/** By agent; none for a number that is not in use. */
WAYFIELD_API wayfield_status wayfield_crowd_positions(const wayfield_crowd* crowd, uint32_t* faces,
                                                      size_t capacity, size_t* count);
/** The agents that are not on their goals. */
WAYFIELD_API wayfield_status wayfield_crowd_stragglers(const wayfield_crowd* crowd, uint32_t* agents,
                                                       size_t capacity, size_t* count);
/** Whether every agent that has a route is on its goal, or as near as the others let it be. */
WAYFIELD_API wayfield_status wayfield_crowd_is_settled(const wayfield_crowd* crowd,
                                                       wayfield_bool* is_settled);

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*) */
#endif
