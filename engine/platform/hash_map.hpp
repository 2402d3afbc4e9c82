#pragma once

#include <boost/container_hash/hash.hpp>
#include <boost/version.hpp>

#if BOOST_VERSION >= 108100
#include <boost/unordered/unordered_flat_map.hpp>
#else
#include <boost/unordered_map.hpp>
#endif

namespace lifefate {

/// The fastest map that the installed Boost has. Hold no reference into it across an insertion.
template <class Key, class Value>
#if BOOST_VERSION >= 108100
using HashMap = boost::unordered_flat_map<Key, Value, boost::hash<Key>>;
#else
using HashMap = boost::unordered_map<Key, Value, boost::hash<Key>>;
#endif

}  // namespace lifefate
