macro(wayfield_find)
    find_package(${ARGV} REQUIRED)
endmacro()

function(wayfield_refuse reason)
    message(FATAL_ERROR "${reason}")
endfunction()

# CMAKE_UNITY_BUILD_BATCH_SIZE=0 makes one unit of each target. Otherwise each folder is one.
if(DEFINED CMAKE_UNITY_BUILD_BATCH_SIZE)
    set(WAYFIELD_UNITS BATCH)
else()
    set(WAYFIELD_UNITS GROUP)
endif()

# Options that all of Wayfield's targets share. None of them reaches a parent project.
function(wayfield_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        # A parent's fast math, or fused multiply-adds, would round costs differently from one platform to the next.
        target_compile_options(${target} PRIVATE -fno-fast-math -ffp-contract=off)
        if(PROJECT_IS_TOP_LEVEL)
            target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion)
            # With 32-bit pointers, Clang would warn of each id that is added to an iterator.
            target_compile_options(${target} PRIVATE $<$<BOOL:${EMSCRIPTEN}>:-Wno-sign-conversion>)
            # In a unity build, GCC takes every source file for a header.
            target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
        endif()
    endif()
    if(MINGW)
        # On Windows, GCC counts on the registers that its own copy of an inline function leaves alone, though the
        # linker may keep a host's copy, built with other flags.
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-ipa-ra>)
    endif()
    if(WAYFIELD_SANITIZE)
        target_compile_options(${target} PRIVATE -fsanitize=address,undefined -fno-sanitize-recover=all)
        target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
        target_link_options(${target} PUBLIC -fsanitize=address,undefined)
    endif()
    if(WAYFIELD_FUZZ)
        target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
    endif()
endfunction()

# One unit, lightly optimised: a front's libraries are slow to compile, and it has no hot loop.
function(wayfield_build_as_front target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_compile_options(${target} PRIVATE
        $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:$<IF:$<BOOL:${WAYFIELD_SANITIZE}>,-O0,-O1>>)
endfunction()

# One layer: the static library wayfield::<name>, whose public headers are in include/. The algorithms,
# which bring the layers below them, are wayfield::wayfield.
function(wayfield_add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_library(wayfield_${name} STATIC ${sources})
    # Large units, so that the libraries' headers are parsed only a few times.
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME folder)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
    endforeach()
    string(REPLACE algorithms wayfield public_name ${name})
    add_library(wayfield::${public_name} ALIAS wayfield_${name})
    target_include_directories(wayfield_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE .)
    set_target_properties(wayfield_${name} PROPERTIES EXPORT_NAME ${public_name} POSITION_INDEPENDENT_CODE ON
        UNITY_BUILD ON UNITY_BUILD_MODE ${WAYFIELD_UNITS})
    wayfield_configure(wayfield_${name})
endfunction()

# A test or example in C99, which uses the C interface.
function(wayfield_configure_c target)
    set_target_properties(${target} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
    target_compile_options(${target} PRIVATE $<$<C_COMPILER_ID:GNU,Clang>:-Wall -Wextra -Wpedantic -Wconversion>)
    target_link_libraries(${target} PRIVATE wayfield::c)
    target_link_options(${target} PRIVATE $<$<BOOL:${WAYFIELD_SANITIZE}>:-fsanitize=address,undefined>)
endfunction()
