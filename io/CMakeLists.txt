find_package(PNG REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(TBB CONFIG REQUIRED)
pkg_check_modules(Cairo REQUIRED IMPORTED_TARGET cairo)

wayfield_add_layer(io
    files/input_file.cpp
    files/output_file.cpp
    files/strings.cpp
    readers/characters.cpp
    readers/moving_ai.cpp
    readers/number_table.cpp
    readers/position.cpp
    readers/read_map.cpp
    readers/run_scenario.cpp
    readers/scenario.cpp
    readers/text_map.cpp
    writers/escape.cpp
    writers/field_writer.cpp
    writers/text_map_writer.cpp
    pictures/colouring.cpp
    pictures/picture.cpp
    pictures/png_canvas.cpp
    pictures/svg_canvas.cpp
    pictures/text_picture.cpp
    pictures/viewport.cpp)
target_link_libraries(wayfield_io PUBLIC wayfield::wayfield PRIVATE PkgConfig::Cairo PNG::PNG TBB::tbb)
set_target_properties(wayfield_io PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 10)
