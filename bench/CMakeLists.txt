wayfield_find_config(benchmark 1.7)
wayfield_find_config(nlohmann_json 3.11)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(wayfield_bench ${sources})
wayfield_configure(wayfield_bench)
target_include_directories(wayfield_bench PRIVATE ${PROJECT_SOURCE_DIR}/io)
target_link_libraries(wayfield_bench PRIVATE wayfield::io wayfield::c benchmark::benchmark hwy::hwy nlohmann_json::nlohmann_json)
target_compile_definitions(wayfield_bench PRIVATE WAYFIELD_BENCH_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}"
    WAYFIELD_PROGRAM="$<TARGET_FILE:wayfield_cli>")
add_dependencies(wayfield_bench wayfield_cli)

find_library(LIBTCOD tcod)
if(LIBTCOD)
    target_link_libraries(wayfield_bench PRIVATE ${LIBTCOD})
    target_compile_definitions(wayfield_bench PRIVATE WAYFIELD_HAS_LIBTCOD)
endif()

set_target_properties(wayfield_bench PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# The baseline is compiled alone, so that the inliner treats it as it would in a user's program.
set_source_files_properties(baseline.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# scripts/benchmark-wasm alone needs it.
add_executable(wayfield_bench_native EXCLUDE_FROM_ALL wasm/native.cpp)
wayfield_build_as_front(wayfield_bench_native)
wayfield_configure(wayfield_bench_native)
target_link_libraries(wayfield_bench_native PRIVATE wayfield::io)
