find_package(Python3 REQUIRED COMPONENTS Interpreter)
set(generate ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/generate.py)
add_custom_command(OUTPUT calls.inc listing.txt COMMAND ${generate} calls calls.inc COMMAND ${generate} listing listing.txt
    DEPENDS generate.py ${PROJECT_SOURCE_DIR}/c/interface.py ${PROJECT_SOURCE_DIR}/c/include/wayfield/wayfield.h)
add_custom_target(wayfield_c_calls DEPENDS calls.inc)

add_executable(wayfield_random_calls random_calls.cpp)
add_dependencies(wayfield_random_calls wayfield_c_calls)
wayfield_configure(wayfield_random_calls)
target_compile_options(wayfield_random_calls PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
target_include_directories(wayfield_random_calls SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(wayfield_random_calls PRIVATE wayfield::c)
add_test(NAME c_random_calls COMMAND wayfield_random_calls)

add_executable(wayfield_c_tests $<TARGET_OBJECTS:wayfield_test_support> boundary_test.cpp questions_test.cpp views_test.cpp
    worlds_test.cpp)
configure_test_target(wayfield_c_tests)
set_target_properties(wayfield_c_tests PROPERTIES UNITY_BUILD_MODE BATCH)
target_compile_options(wayfield_c_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
target_include_directories(wayfield_c_tests PRIVATE ..)
target_link_libraries(wayfield_c_tests PRIVATE wayfield::c)
add_test(NAME c_answers COMMAND wayfield_c_tests)
set_tests_properties(c_random_calls c_answers PROPERTIES
    ENVIRONMENT LSAN_OPTIONS=print_suppressions=0:suppressions=${PROJECT_SOURCE_DIR}/tests/known_leaks.txt)

add_test(NAME c_names COMMAND diff ${PROJECT_SOURCE_DIR}/tests/interface/c.txt listing.txt)
if(NOT CMAKE_CROSSCOMPILING)
    add_test(NAME c_exports COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-exports $<TARGET_FILE:wayfield_c>)
endif()
