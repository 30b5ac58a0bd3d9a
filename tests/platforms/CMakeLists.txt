# Programs that print digests of answers, for comparison between languages and between platforms.
add_executable(scenario_cpp scenario.cpp)
wayfield_configure(scenario_cpp)
target_link_libraries(scenario_cpp PRIVATE wayfield::wayfield)

if(TARGET wayfield_c)
    add_executable(scenario_c scenario.c)
    wayfield_configure_c(scenario_c)
    add_test(NAME scenario COMMAND ${CMAKE_COMMAND}
        "-DFIRST=${CMAKE_CROSSCOMPILING_EMULATOR};$<TARGET_FILE:scenario_cpp>"
        "-DSECOND=${CMAKE_CROSSCOMPILING_EMULATOR};$<TARGET_FILE:scenario_c>"
        -P ${CMAKE_CURRENT_SOURCE_DIR}/same_output.cmake)
endif()

add_executable(answers answers.cpp ../support/dual_world.cpp ../support/plain_graph.cpp ../support/polygon_world.cpp
    ../support/world.cpp)
wayfield_configure(answers)
target_compile_options(answers PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-Og>)
target_include_directories(answers PRIVATE ..)
target_link_libraries(answers PRIVATE wayfield::wayfield)
set_target_properties(answers PROPERTIES UNITY_BUILD ON)
