#include "cli/call.h"

#include <popt.h>
#include <stdlib.h>

#include "base/random.h"
#include "base/suggest.h"

static dmk_status refuse_flag(const struct flag_list *known, const char *typed, int problem,
                              struct fault *fault)
{
    struct span rest = span_of(typed);
    const struct span flag = span_take_until(&rest, '=');
    if (problem == POPT_ERROR_NOARG) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "{0} needs a value", as_span(flag));
    }
    if (problem == POPT_ERROR_UNWANTEDARG) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "{0} takes no value", as_span(flag));
    }
    struct suggestion suggestion = {.typed = span_after(flag, strspn(typed, "-"))};
    for (int i = 0; i < known->count; i++) {
        suggestion_offer(&suggestion, known->flags[i].name);
    }
    if (suggestion.best != NULL) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "there is no option {0}: did you mean --{1}?",
                    as_span(flag), as_text(suggestion.best));
    }
    return FAIL(fault, DMK_BAD_ARGUMENT, "there is no option {0}: --help lists them",
                as_span(flag));
}

/* popt numbers a flag by its place in the list, from 1, and an operand 0. */
static dmk_status read_arguments(struct call *call, const struct flag_list *known,
                                 poptContext parser, struct fault *fault)
{
    int number = 0;
    while ((number = poptGetNextOpt(parser)) >= 0) {
        const struct flag *flag = number > 0 ? &known->flags[number - 1] : NULL;
        const bool has_value = flag == NULL || flag->value != NULL;
        char *value = has_value ? poptGetOptArg(parser) : NULL;
        if (has_value && value == NULL) {
            return fault_no_memory(fault);
        }
        if (flag == NULL) {
            call->operands[call->operand_count++] = value;
        } else {
            call->flags[call->flag_count++] = (struct given_flag){flag->name, value};
        }
    }
    if (number != -1) {
        return refuse_flag(known, poptBadOption(parser, 0), number, fault);
    }
    return DMK_OK;
}

/* Short flags may share one argument, so each character may be one. */
static size_t most_arguments(int argc, const char **argv)
{
    size_t count = 1;
    for (int i = 1; i < argc; i++) {
        count += argv[i][0] == '-' ? strlen(argv[i]) : 1;
    }
    return count;
}

dmk_status call_parse(struct call *call, const struct command *command, int argc, const char **argv,
                      struct fault *fault)
{
    const struct flag_list known = command_flags(command);
    struct poptOption table[MAX_FLAGS + 1] = {{0}};
    for (int i = 0; i < known.count; i++) {
        const struct flag *flag = &known.flags[i];
        table[i] = (struct poptOption){.longName = flag->name,
                                       .shortName = flag->letter,
                                       .argInfo = flag->value ? POPT_ARG_STRING : POPT_ARG_NONE,
                                       .val = i + 1};
    }
    call->operands = calloc(most_arguments(argc, argv), sizeof *call->operands);
    call->flags = calloc(most_arguments(argc, argv), sizeof *call->flags);
    if (call->operands == NULL || call->flags == NULL) {
        return fault_no_memory(fault);
    }
    poptContext parser = poptGetContext(NULL, argc, argv, table, POPT_CONTEXT_ARG_OPTS);
    if (parser == NULL) {
        return fault_no_memory(fault);
    }
    const dmk_status status = read_arguments(call, &known, parser, fault);
    poptFreeContext(parser);
    TRY(status);

    call->seed = random_fresh_seed();
    return call_uint64(call, "seed", 0, UINT64_MAX, &call->seed, fault);
}

void call_free(struct call *call)
{
    for (int i = 0; i < call->operand_count; i++) {
        free(call->operands[i]);
    }
    for (int i = 0; i < call->flag_count; i++) {
        free(call->flags[i].value);
    }
    free(call->operands);
    free(call->flags);
    *call = (struct call){0};
}

static const struct given_flag *find_last(const struct call *call, const char *flag)
{
    for (int i = call->flag_count - 1; i >= 0; i--) {
        if (strcmp(call->flags[i].name, flag) == 0) {
            return &call->flags[i];
        }
    }
    return NULL;
}

bool call_has(const struct call *call, const char *flag)
{
    return find_last(call, flag) != NULL;
}

const char *call_text(const struct call *call, const char *flag)
{
    const struct given_flag *given = find_last(call, flag);
    return given != NULL ? given->value : NULL;
}

dmk_status call_int(const struct call *call, const char *flag, int least, int most, int *number,
                    struct fault *fault)
{
    const char *text = call_text(call, flag);
    if (text != NULL && !span_to_int(span_of(text), least, most, number)) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "--{0} must be a number from {1} to {2}, not \"{3}\"",
                    as_text(flag), as_number(least), as_number(most), as_text(text));
    }
    return DMK_OK;
}

dmk_status call_uint64(const struct call *call, const char *flag, uint64_t least, uint64_t most,
                       uint64_t *number, struct fault *fault)
{
    const char *text = call_text(call, flag);
    if (text == NULL) {
        return DMK_OK;
    }
    struct span rest = span_of(text);
    uint64_t value = 0;
    if (!span_take_number(&rest, most, &value) || rest.length > 0 || value < least) {
        return FAIL(fault, DMK_BAD_ARGUMENT,
                    "--{0} must be a whole number from {1} up, not \"{2}\"", as_text(flag),
                    as_number((int64_t)least), as_text(text));
    }
    *number = value;
    return DMK_OK;
}
