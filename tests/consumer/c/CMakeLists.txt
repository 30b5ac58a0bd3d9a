# A project in C alone. GAME is its source file.
cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES C)

find_package(wayfield 2.0 REQUIRED COMPONENTS c)
add_executable(game ${GAME})
target_link_libraries(game PRIVATE wayfield::c)
