find_package(Boost 1.74 CONFIG REQUIRED)
# Eigen's package file refuses any other major version than the one asked for, so ask for none.
find_package(Eigen3 CONFIG REQUIRED)
if(Eigen3_VERSION VERSION_LESS 3.4)
    message(FATAL_ERROR "Wayfield needs Eigen 3.4 or newer, not ${Eigen3_VERSION}")
endif()

wayfield_add_layer(lib)
target_include_directories(wayfield_lib PRIVATE src)
target_link_libraries(wayfield_lib PUBLIC Boost::headers Eigen3::Eigen)
