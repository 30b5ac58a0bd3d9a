wayfield_add_layer(algorithms)
target_link_libraries(wayfield_algorithms PUBLIC wayfield::graph PRIVATE hwy::hwy)

# Highway includes these files in themselves, once for each instruction set.
set(kernels fields/block_flood.cpp fields/eikonal_kernel.cpp fields/tile_kernel.cpp regions/strip_kernel.cpp tiles/kernels.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Each instruction set adds to the build time, and on x86 SSE4, AVX2 and AVX-512 are enough. The kernels need
# vectors of a size that is known when they are compiled, so ARM gets NEON, not SVE. Each Highway adds newer sets, at
# lower bits, so these masks leave out all that are newer than AVX-512 or NEON.
target_compile_definitions(wayfield_algorithms PRIVATE
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|(HWY_AVX3-1)|(HWY_NEON-(2<<HWY_HIGHEST_TARGET_BIT_X86)))")
# That leaves nothing to choose on ARM. Told that it cannot choose, Highway stops marking its code as needing the
# crypto extension, with which GCC could not inline a vector's constructor into an implicit one.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
    set_property(SOURCE ${kernels} APPEND PROPERTY COMPILE_DEFINITIONS TOOLCHAIN_MISS_SYS_AUXV_H)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # On Windows, GCC spills AVX registers with aligned moves to a stack that it does not align (GCC bug 54412).
    target_compile_options(wayfield_algorithms PRIVATE -Wa,-muse-unaligned-vector-move)
endif()
if(WAYFIELD_FUZZ)
    # Clang takes many minutes to instrument the kernels, and no parser needs them.
    set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
endif()
