find_package(PNG REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(RapidJSON CONFIG REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(TBB CONFIG REQUIRED)
find_package(tinyobjloader CONFIG REQUIRED)
find_package(tomlplusplus CONFIG REQUIRED)
find_package(yaml-cpp CONFIG REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(Cairo REQUIRED IMPORTED_TARGET cairo)
pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET libzstd)

wayfield_add_layer(io)
target_link_libraries(wayfield_io PUBLIC wayfield::wayfield PRIVATE PkgConfig::Cairo PNG::PNG SQLite::SQLite3 TBB::tbb
    tinyobjloader::tinyobjloader ZLIB::ZLIB PkgConfig::Zstd
        pugixml::pugixml tomlplusplus::tomlplusplus $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)

file(READ pictures/page.html page_html)
file(CONFIGURE OUTPUT generated/page_html.hpp @ONLY CONTENT
    "#pragma once\n#include <string_view>\ninline constexpr std::string_view page_html = R\"html(@page_html@)html\";\n")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS pictures/page.html)
target_include_directories(wayfield_io PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_include_directories(wayfield_io SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIRS} ${RapidJSON_INCLUDE_DIRS})
