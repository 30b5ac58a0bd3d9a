#include <sstream>

#include "arguments.hpp"

wayfield_status wayfield_index_create(const wayfield_graph* graph, wayfield_progress progress,
                                      void* progress_context, wayfield_index** index) {
    return create(index, [&] { return SearchIndex{of(graph), progress_of(progress, progress_context)}; });
}

wayfield_status wayfield_index_read(const wayfield_graph* graph, const void* bytes, size_t byte_count,
                                    wayfield_index** index) {
    return create(index, [&] {
        std::istringstream in{std::string{bytes_of(bytes, byte_count)}};
        return SearchIndex::read(in, of(graph));
    });
}

void wayfield_index_free(wayfield_index* index) {
    release(index);
}

wayfield_status wayfield_index_write(const wayfield_index* index, void* bytes, size_t capacity,
                                     size_t* count) {
    return fill_bytes(bytes, capacity, count, [&] {
        std::ostringstream out;
        // Otherwise the stream would swallow a lack of memory.
        out.exceptions(std::ios::badbit);
        of(index).write(out);
        return std::move(out).str();
    });
}

wayfield_status wayfield_index_update(wayfield_index* index) {
    return perform([&] { of(index).update(); });
}

wayfield_status wayfield_index_snapshot(const wayfield_index* index, wayfield_index** snapshot) {
    return create(snapshot, [&] { return of(index).snapshot(); });
}

wayfield_status wayfield_index_graph(wayfield_index* index, wayfield_graph** graph) {
    return create(graph, [&] { return of(index).graph(); });
}
