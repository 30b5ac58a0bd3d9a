# A parent project that takes Wayfield by add_subdirectory, on a machine with none of io's libraries.
cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES CXX)

foreach(package benchmark Catch2 CLI11 nlohmann_json PkgConfig PNG)
    set(CMAKE_DISABLE_FIND_PACKAGE_${package} ON)
endforeach()
add_subdirectory(../.. wayfield)
if(TARGET wayfield_io OR TARGET wayfield_tests OR CMAKE_BUILD_TYPE)
    message(FATAL_ERROR "Wayfield's own targets or settings reached the parent project")
endif()

add_executable(game game.cpp)
target_link_libraries(game PRIVATE wayfield::wayfield)
