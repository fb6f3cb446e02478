option(REDOUBT_MPI "Spread jobs over machines under mpirun, if Open MPI is installed" ON)

add_library(redoubt_jobs STATIC crew.c jobs.c queue.c ranks.c)
target_compile_definitions(redoubt_jobs PRIVATE _GNU_SOURCE)
target_link_libraries(redoubt_jobs PUBLIC libredoubt Threads::Threads)

if(REDOUBT_MPI)
  pkg_check_modules(OPEN_MPI QUIET ompi-c>=3)
endif()
if(REDOUBT_MPI AND OPEN_MPI_FOUND)
  # Open MPI 3 to 5 all have this version of the library.
  set(library_name $<IF:$<PLATFORM_ID:Darwin>,libmpi.40.dylib,libmpi.so.40>)
  target_sources(redoubt_jobs PRIVATE link_mpi.c)
  target_include_directories(redoubt_jobs SYSTEM PRIVATE ${OPEN_MPI_INCLUDE_DIRS})
  target_compile_definitions(redoubt_jobs PRIVATE
    MPI_LIBRARY_NAME="${library_name}" MPI_LIBRARY_FOLDER="${OPEN_MPI_LIBDIR}")
  target_link_libraries(redoubt_jobs PRIVATE ${CMAKE_DL_LIBS})

  # Never built, but it gives the linter a compile command for the other choice.
  add_library(redoubt_jobs_without_mpi OBJECT EXCLUDE_FROM_ALL link_none.c)
  target_link_libraries(redoubt_jobs_without_mpi PRIVATE libredoubt)
else()
  target_sources(redoubt_jobs PRIVATE link_none.c)
endif()
