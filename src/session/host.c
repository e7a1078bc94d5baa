#include "session/host.h"

dmk_status job_start(struct job *job, struct host *host, const struct job *plan,
                     struct fault *fault)
{
    *job = (struct job){.kind = plan->kind,
                        .work = plan->work,
                        .done = plan->done,
                        .on_report = plan->on_report,
                        .context = plan->context,
                        .host = host};
    TRY(host->run(host, job, fault));
    job->is_running = true;
    return DMK_OK;
}

dmk_status job_check_idle(const struct job *job, struct fault *fault)
{
    return job->is_running ? FAIL(fault, STATUS_BUSY, "the coach is still thinking") : DMK_OK;
}

void job_cancel(struct job *job)
{
    if (job->is_running) {
        job->signals.stop = true;
        job->host->cancel(job->host, job);
        job->is_running = false;
    }
}

void job_finish(struct job *job)
{
    job->is_running = false;
    job->done(job);
}
