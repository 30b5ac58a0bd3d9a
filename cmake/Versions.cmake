# Refuses compilers and libraries that are older than any that Wayfield has been tested with. The build and the installed
# package both read this file. Each defines wayfield_find and wayfield_refuse.

# Most package files refuse a later major version than the one asked for, so none is asked for, and this checks what was
# found. Borrowed headers, and a library that a parent project builds, come with no version.
macro(wayfield_require package least)
    if(${package}_VERSION AND ${package}_VERSION VERSION_LESS ${least})
        wayfield_refuse("Wayfield needs ${package} ${least} or newer, but found ${${package}_VERSION} in ${${package}_DIR}. \
Install a newer one, and set ${package}_DIR to the folder of its CMake files.")
    endif()
endmacro()

macro(wayfield_find_config package least)
    wayfield_find(${package} CONFIG)
    wayfield_require(${package} ${least})
endmacro()

macro(wayfield_find_pkg_config prefix module least)
    pkg_check_modules(${prefix} IMPORTED_TARGET ${module}>=${least})
    if(NOT ${prefix}_FOUND)
        wayfield_refuse("Wayfield needs ${module} ${least} or newer, which pkg-config did not find. Install it, or add the \
folder of its ${module}.pc to PKG_CONFIG_PATH.")
    endif()
endmacro()

macro(wayfield_require_compiler id name least)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "${id}" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS ${least})
        wayfield_refuse("Wayfield needs ${name} ${least} or newer, but ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. \
Set CXX to a newer compiler, and configure a new build folder.")
    endif()
endmacro()
