lifefate_library(core PUBLIC Boost::boost fmt::fmt Threads::Threads PRIVATE TBB::tbb)
