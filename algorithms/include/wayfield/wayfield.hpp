// Maps, rules, paths and fields. What serves Boost.Graph and Eigen is slow to compile, so it stands apart:
// <wayfield/boost_graph.hpp>, <wayfield/boost_conversions.hpp> and <wayfield/matrices.hpp>.
#pragma once

#include <wayfield/analysis.hpp>
#include <wayfield/audit.hpp>
#include <wayfield/batch.hpp>
#include <wayfield/clearance.hpp>
#include <wayfield/crowd.hpp>
#include <wayfield/error.hpp>
#include <wayfield/experiment.hpp>
#include <wayfield/face_graph.hpp>
#include <wayfield/face_point.hpp>
#include <wayfield/field.hpp>
#include <wayfield/figures.hpp>
#include <wayfield/generate.hpp>
#include <wayfield/held_path.hpp>
#include <wayfield/heuristic.hpp>
#include <wayfield/hex_coordinates.hpp>
#include <wayfield/landmarks.hpp>
#include <wayfield/layout.hpp>
#include <wayfield/map.hpp>
#include <wayfield/method.hpp>
#include <wayfield/outlines.hpp>
#include <wayfield/own_state.hpp>
#include <wayfield/path_finder.hpp>
#include <wayfield/relations.hpp>
#include <wayfield/relationships.hpp>
#include <wayfield/rules.hpp>
#include <wayfield/search_index.hpp>
#include <wayfield/sight.hpp>
#include <wayfield/storeys.hpp>
#include <wayfield/symmetry.hpp>
#include <wayfield/threads.hpp>
#include <wayfield/walks.hpp>
