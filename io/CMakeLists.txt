find_package(PNG REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(RapidJSON CONFIG REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(TBB CONFIG REQUIRED)
find_package(tinyobjloader CONFIG REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(Cairo REQUIRED IMPORTED_TARGET cairo)
pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET libzstd)

wayfield_add_layer(io
    files/encodings.cpp
    files/input_file.cpp
    files/json.cpp
    files/output_file.cpp
    files/strings.cpp
    readers/grids/characters.cpp
    readers/grids/moving_ai.cpp
    readers/grids/number_table.cpp
    readers/polygons/geojson.cpp
    readers/polygons/obj.cpp
    readers/polygons/polyanya.cpp
    readers/position.cpp
    readers/read_map.cpp
    readers/run_scenario.cpp
    readers/scenario.cpp
    readers/grids/text_map.cpp
    tables/connection.cpp
    tables/database.cpp
    tables/export.cpp
    tables/map_tables.cpp
    tables/virtual_table.cpp
    writers/escape.cpp
    writers/field_writer.cpp
    writers/text_map_writer.cpp
    pictures/colouring.cpp
    pictures/page.cpp
    pictures/painter.cpp
    pictures/picture.cpp
    pictures/png_canvas.cpp
    pictures/svg_canvas.cpp
    pictures/text_picture.cpp
    pictures/viewport.cpp)
target_link_libraries(wayfield_io PUBLIC wayfield::wayfield PRIVATE PkgConfig::Cairo PNG::PNG SQLite::SQLite3 TBB::tbb
    tinyobjloader::tinyobjloader ZLIB::ZLIB PkgConfig::Zstd)

file(READ pictures/page.html page_html)
file(CONFIGURE OUTPUT generated/page_html.hpp @ONLY CONTENT
    "#pragma once\n#include <string_view>\ninline constexpr std::string_view page_html = R\"html(@page_html@)html\";\n")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS pictures/page.html)
target_include_directories(wayfield_io PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_include_directories(wayfield_io SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIRS} ${RapidJSON_INCLUDE_DIRS})
set_target_properties(wayfield_io PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
