/* Open MPI is loaded only under mpirun, so other runs neither need it nor wait for it to load. */
#include <dlfcn.h>
#include <limits.h>
#include <mpi.h>
#include <pthread.h>
#include <stdlib.h>

#include "core/error.h"
#include "jobs/link.h"
#include "jobs/pause.h"

static struct {
    __typeof__(MPI_Init_thread) *init_thread;
    __typeof__(MPI_Finalize) *finalize;
    __typeof__(MPI_Abort) *abort;
    __typeof__(MPI_Comm_rank) *comm_rank;
    __typeof__(MPI_Comm_size) *comm_size;
    __typeof__(MPI_Isend) *isend;
    __typeof__(MPI_Recv) *recv;
    __typeof__(MPI_Iprobe) *iprobe;
    __typeof__(MPI_Ibarrier) *ibarrier;
    __typeof__(MPI_Test) *test;
    __typeof__(MPI_Bcast) *bcast;
    MPI_Comm world;
    MPI_Datatype byte;
} mpi;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static rd_status unusable(rd_error *err, const char *cause) {
    return error_syntax(err, "no-mpi", "started by mpirun, but Open MPI cannot be used: %s", cause);
}

static rd_status load(rd_error *err) {
    /* Its own plug-ins look for its symbols, so they must be global. */
    void *library = dlopen(MPI_LIBRARY_NAME, RTLD_NOW | RTLD_GLOBAL);
    if (!library) {
        library = dlopen(MPI_LIBRARY_FOLDER "/" MPI_LIBRARY_NAME, RTLD_NOW | RTLD_GLOBAL);
    }
    if (!library) {
        return unusable(err, dlerror());
    }
    const struct {
        void **address;
        const char *name;
    } symbols[] = {
        {(void **)&mpi.init_thread, "MPI_Init_thread"},
        {(void **)&mpi.finalize, "MPI_Finalize"},
        {(void **)&mpi.abort, "MPI_Abort"},
        {(void **)&mpi.comm_rank, "MPI_Comm_rank"},
        {(void **)&mpi.comm_size, "MPI_Comm_size"},
        {(void **)&mpi.isend, "MPI_Isend"},
        {(void **)&mpi.recv, "MPI_Recv"},
        {(void **)&mpi.iprobe, "MPI_Iprobe"},
        {(void **)&mpi.ibarrier, "MPI_Ibarrier"},
        {(void **)&mpi.test, "MPI_Test"},
        {(void **)&mpi.bcast, "MPI_Bcast"},
        {(void **)&mpi.world, "ompi_mpi_comm_world"},
        {(void **)&mpi.byte, "ompi_mpi_byte"},
    };
    for (size_t index = 0; index < COUNT_OF(symbols); index++) {
        *symbols[index].address = dlsym(library, symbols[index].name);
        if (!*symbols[index].address) {
            return unusable(err, dlerror());
        }
    }
    return RD_OK;
}

/* From here on a failure inside MPI ends every process, which is its default. */
rd_status link_open(int *rank, int *size, rd_error *err) {
    TRY(load(err));
    int threads = 0;
    if (mpi.init_thread(NULL, NULL, MPI_THREAD_SERIALIZED, &threads) != MPI_SUCCESS ||
        threads < MPI_THREAD_SERIALIZED) {
        return unusable(err, "it does not start with threads");
    }
    mpi.comm_rank(mpi.world, rank);
    mpi.comm_size(mpi.world, size);
    return RD_OK;
}

/* The lock is let go meanwhile: the other side may be waiting for another thread's message. */
static void wait_for(MPI_Request *request) {
    long pause = 0;
    for (;;) {
        int finished = 0;
        pthread_mutex_lock(&lock);
        mpi.test(request, &finished, MPI_STATUS_IGNORE);
        pthread_mutex_unlock(&lock);
        if (finished) {
            return;
        }
        pause_longer(&pause);
    }
}

static void wait_for_all(void) {
    MPI_Request barrier = NULL;
    mpi.ibarrier(mpi.world, &barrier);
    wait_for(&barrier);
}

void link_close(void) {
    wait_for_all();
    mpi.finalize();
}

void link_abort(void) {
    mpi.abort(mpi.world, EXIT_FAILURE);
    _Exit(EXIT_FAILURE); /* MPI_Abort promises only its best attempt. */
}

static int count_of(size_t size) {
    if (size > INT_MAX) {
        link_abort();
    }
    return (int)size;
}

void link_send(int rank, int tag, const void *bytes, size_t size) {
    MPI_Request sending = NULL;
    pthread_mutex_lock(&lock);
    mpi.isend(bytes, count_of(size), mpi.byte, rank, tag, mpi.world, &sending);
    pthread_mutex_unlock(&lock);
    wait_for(&sending);
}

bool link_has_message(int *rank, int tag) {
    const int source = *rank == LINK_ANY_RANK ? MPI_ANY_SOURCE : *rank;
    int found = 0;
    MPI_Status message;
    pthread_mutex_lock(&lock);
    /* A probe that finds nothing takes in what has arrived, so look twice before a sleep. */
    for (int look = 0; look < 2 && !found; look++) {
        mpi.iprobe(source, tag, mpi.world, &found, &message);
    }
    pthread_mutex_unlock(&lock);
    if (found) {
        *rank = message.MPI_SOURCE;
    }
    return found;
}

void link_receive(int rank, int tag, void *bytes, size_t size) {
    long pause = 0;
    while (!link_has_message(&rank, tag)) {
        pause_longer(&pause);
    }
    pthread_mutex_lock(&lock);
    mpi.recv(bytes, count_of(size), mpi.byte, rank, tag, mpi.world, MPI_STATUS_IGNORE);
    pthread_mutex_unlock(&lock);
}

void link_broadcast(void *bytes, size_t size) {
    wait_for_all();
    mpi.bcast(bytes, count_of(size), mpi.byte, LINK_LEADER, mpi.world);
}
