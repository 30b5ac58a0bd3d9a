wayfield_add_layer(lib)
target_include_directories(wayfield_lib PRIVATE src)
target_link_libraries(wayfield_lib PUBLIC Boost::headers Eigen3::Eigen)
