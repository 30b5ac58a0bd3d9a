wayfield_find_or_borrow(Catch2::Catch2 catch2/catch.hpp Catch2 CONFIG)
find_package(Threads REQUIRED)
if(WAYFIELD_BUILD_IO)
    find_package(nlohmann_json CONFIG REQUIRED)
endif()

function(add_test_folders target)
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
        target_sources(${target} PRIVATE ${sources})
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${folder})
    endforeach()
endfunction()

function(configure_test_target target)
    wayfield_configure(${target})
    # Assertions are slow to optimise, and the code under test is in the libraries.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-Og>)
    target_include_directories(${target} PRIVATE . ${PROJECT_SOURCE_DIR}/algorithms ${PROJECT_SOURCE_DIR}/io)
    target_compile_definitions(${target} PRIVATE WAYFIELD_ROOT="${PROJECT_SOURCE_DIR}")
    target_link_libraries(${target} PRIVATE wayfield::wayfield Catch2::Catch2 hwy::hwy Threads::Threads)
    if(WAYFIELD_BUILD_IO)
        target_link_libraries(${target} PRIVATE wayfield::io nlohmann_json::nlohmann_json pugixml::pugixml)
        target_compile_definitions(${target} PRIVATE WAYFIELD_HAS_IO)
    endif()
    # A Windows object file holds only 32,767 sections otherwise.
    target_compile_options(${target} PRIVATE $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE ${WAYFIELD_UNITS})
    add_test_folders(${target} ${ARGN})
endfunction()

add_library(wayfield_test_support OBJECT)
configure_test_target(wayfield_test_support support)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

add_executable(wayfield_tests $<TARGET_OBJECTS:wayfield_test_support>)
configure_test_target(wayfield_tests lib graph algorithms)

add_executable(wayfield_snapshot_test threads/snapshots.cpp
    support/dual_world.cpp support/plain_graph.cpp support/polygon_world.cpp support/world.cpp)
wayfield_configure(wayfield_snapshot_test)
target_compile_options(wayfield_snapshot_test PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-Og>)
target_include_directories(wayfield_snapshot_test PRIVATE .)
target_link_libraries(wayfield_snapshot_test PRIVATE wayfield::wayfield Threads::Threads)
set_target_properties(wayfield_snapshot_test PROPERTIES UNITY_BUILD ON)

set(leak_options LSAN_OPTIONS=print_suppressions=0:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/known_leaks.txt)
function(add_catch_test name filter)
    add_test(NAME ${name} COMMAND wayfield_tests ${ARGN} "${filter}")
    set_tests_properties(${name} PROPERTIES ENVIRONMENT ${leak_options} FAIL_REGULAR_EXPRESSION "No tests ran")
endfunction()

# The algorithms take longest, so each of their files is a test, and they run side by side.
file(GLOB algorithm_tests CONFIGURE_DEPENDS algorithms/*.cpp)
foreach(file IN LISTS algorithm_tests)
    cmake_path(GET file STEM stem)
    add_catch_test(${stem} "[#${stem}][algorithms]" --filenames-as-tags)
endforeach()
if(NOT WAYFIELD_SANITIZE)
    add_subdirectory(platforms)
endif()
if(TARGET wayfield_c)
    add_subdirectory(c)
endif()
add_catch_test(lib "[lib]")
add_catch_test(graph "[graph]")
add_test(NAME snapshots COMMAND wayfield_snapshot_test)
set_tests_properties(snapshots PROPERTIES ENVIRONMENT ${leak_options})
add_subdirectory(headers)

# The other tests read and write files.
if(NOT WAYFIELD_BUILD_IO)
    set_source_files_properties(support/scratch.cpp PROPERTIES HEADER_FILE_ONLY ON)
    return()
endif()

target_compile_definitions(wayfield_test_support PRIVATE WAYFIELD_PROGRAM="$<TARGET_FILE:wayfield_cli>")
add_test_folders(wayfield_tests io geo cli)
add_dependencies(wayfield_tests wayfield_cli)
foreach(tag io cli maps)
    add_catch_test(${tag} "[${tag}]")
endforeach()
if(TARGET wayfield_geo)
    add_dependencies(wayfield_tests wayfield_geo)
    add_catch_test(geo "[geo]")
endif()
set_tests_properties(maps PROPERTIES SKIP_RETURN_CODE 77)

add_executable(wayfield_failure_tests $<TARGET_OBJECTS:wayfield_test_support>)
configure_test_target(wayfield_failure_tests failures)
target_link_libraries(wayfield_failure_tests PRIVATE ${CMAKE_DL_LIBS})
target_compile_definitions(wayfield_failure_tests PRIVATE $<$<BOOL:${WAYFIELD_SANITIZE}>:WAYFIELD_SANITIZE>)
if(WAYFIELD_SERIAL)
    set_source_files_properties(failures/threads_test.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
    target_link_libraries(wayfield_failure_tests PRIVATE TBB::tbb)
endif()
add_test(NAME failures COMMAND wayfield_failure_tests)
set_tests_properties(failures PROPERTIES ENVIRONMENT ${leak_options})

if(NOT WAYFIELD_SANITIZE)
    add_catch_test(limits "[limits]")
endif()

# These are slow to compile, and nearly all their code is Boost's and Eigen's, so one build runs them.
if(NOT WAYFIELD_SANITIZE AND NOT WAYFIELD_SERIAL)
    add_subdirectory(boost)
endif()

add_test(NAME transcripts COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/interface/run $<TARGET_FILE:wayfield_cli>)
set_tests_properties(transcripts PROPERTIES ENVIRONMENT ${leak_options})

# Only so that it is linted. scripts/test-packages builds it, as a project of its own.
add_executable(consumer_game EXCLUDE_FROM_ALL consumer/game.cpp)
wayfield_configure(consumer_game)
target_link_libraries(consumer_game PRIVATE wayfield::wayfield)

# The README's C++ is a whole program.
execute_process(COMMAND scripts/code-blocks cpp README.md WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    OUTPUT_VARIABLE readme_program COMMAND_ERROR_IS_FATAL ANY)
file(CONFIGURE OUTPUT readme.cpp CONTENT "@readme_program@" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md)
add_executable(readme ${CMAKE_CURRENT_BINARY_DIR}/readme.cpp)
set_target_properties(readme PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(readme PRIVATE wayfield::wayfield)
add_test(NAME readme COMMAND readme)
set_tests_properties(readme PROPERTIES PASS_REGULAR_EXPRESSION "^5. from 0,2 go home by 1,2")
