wayfield_add_layer(algorithms)
target_link_libraries(wayfield_algorithms PUBLIC wayfield::graph PRIVATE hwy::hwy)
# Each instruction set adds to the build time, and SSE4, AVX2 and AVX-512 cover the first two. The kernels need
# vectors of a size that is known when they are compiled, so ARM gets NEON, not SVE.
target_compile_definitions(wayfield_algorithms PRIVATE
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3_DL|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # On Windows, GCC spills AVX registers with aligned moves to a stack that it does not align (GCC bug 54412).
    target_compile_options(wayfield_algorithms PRIVATE -Wa,-muse-unaligned-vector-move)
endif()

# Highway includes these files in themselves, once for each instruction set.
set(kernels fields/eikonal_kernel.cpp fields/tile_kernel.cpp regions/strip_kernel.cpp tiles/kernels.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(WAYFIELD_FUZZ)
    # Clang takes many minutes to instrument the kernels, and no parser needs them.
    set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
endif()
