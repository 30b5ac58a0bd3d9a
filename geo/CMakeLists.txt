find_package(GDAL CONFIG QUIET)
if(NOT GDAL_FOUND OR GDAL_VERSION VERSION_LESS 3.6)
    message(WARNING "GDAL 3.6 or newer was not found, so GeoTIFF and other GIS files will be refused.")
    return()
endif()

# It is loaded at run time, so that programs which read no such file do not wait for GDAL's libraries.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(wayfield_geo MODULE ${sources})
wayfield_configure(wayfield_geo)
target_include_directories(wayfield_geo PRIVATE ${PROJECT_SOURCE_DIR}/io ${PROJECT_SOURCE_DIR}/lib/include)
target_link_libraries(wayfield_geo PRIVATE GDAL::GDAL)
set_target_properties(wayfield_geo PROPERTIES OUTPUT_NAME wayfield-geo PREFIX "" UNITY_BUILD ON
    CXX_VISIBILITY_PRESET hidden INSTALL_RPATH_USE_LINK_PATH ON LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS wayfield_geo DESTINATION lib/wayfield)
install(TARGETS wayfield_geo DESTINATION wayfield COMPONENT python EXCLUDE_FROM_ALL)
