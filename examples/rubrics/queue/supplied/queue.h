extern int length;

void join(const char *name); /* keeps a copy of the name */
void serve(void);            /* prints the first name and removes it, if there is one */
void close_counter(void);    /* frees all that is left */
