find_package(TBB CONFIG REQUIRED)
find_package(hwy CONFIG REQUIRED)

wayfield_add_layer(algorithms
    search/bucket_queue.cpp
    search/path_finder.cpp
    search/zeroed_array.cpp
    fields/distance_field.cpp
    fields/field.cpp
    fields/queue_field.cpp
    fields/sweep_field.cpp
    fields/tile_kernel.cpp
    fields/trace_sources.cpp)
target_link_libraries(wayfield_algorithms PUBLIC wayfield::graph PRIVATE TBB::tbb hwy::hwy)
# Highway includes this file in itself, once for each instruction set.
set_source_files_properties(fields/tile_kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
