# The build and the installed package both read this file. Each defines wayfield_find.

# A cross build that lacks a package for its target can take this computer's headers, which suit any processor. The
# compiler must not see the C library that lies beside them, so the package's folder is linked into one of its own.
function(wayfield_borrow_headers target header)
    string(REGEX MATCH "^[^/]+" folder ${header})
    string(TOUPPER WAYFIELD_${folder}_HEADERS place)
    find_path(${place} ${header} PATHS /usr/local/include /usr/include PATH_SUFFIXES eigen3 NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    set(links ${CMAKE_BINARY_DIR}/borrowed-headers)
    file(MAKE_DIRECTORY ${links})
    file(CREATE_LINK ${${place}}/${folder} ${links}/${folder} SYMBOLIC)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${links})
endfunction()

macro(wayfield_find_or_borrow target header)
    if(NOT CMAKE_CROSSCOMPILING)
        wayfield_find(${ARGN})
    elseif(NOT TARGET ${target})
        find_package(${ARGN} QUIET)
        if(NOT TARGET ${target})
            wayfield_borrow_headers(${target} ${header})
        endif()
    endif()
endmacro()

wayfield_find_or_borrow(Boost::headers boost/graph/graph_traits.hpp Boost 1.74 CONFIG)
# Eigen's package file refuses any other major version than the one asked for, so ask for none.
wayfield_find_or_borrow(Eigen3::Eigen Eigen/Core Eigen3 CONFIG)
if(Eigen3_FOUND AND Eigen3_VERSION VERSION_LESS 3.4)
    message(FATAL_ERROR "Wayfield needs Eigen 3.4 or newer, not ${Eigen3_VERSION}")
endif()
if(NOT WAYFIELD_SERIAL)
    wayfield_find(TBB CONFIG)
    wayfield_find(Threads)
endif()
wayfield_find_or_borrow(hwy::hwy hwy/highway.h hwy CONFIG)
if(TARGET hwy::hwy AND WAYFIELD_HWY_HEADERS AND NOT hwy_FOUND)
    # Choosing an instruction set at run time needs Highway's library, and so do its assertions.
    target_compile_definitions(hwy::hwy INTERFACE HWY_COMPILE_ONLY_STATIC HWY_IS_DEBUG_BUILD=0)
endif()
