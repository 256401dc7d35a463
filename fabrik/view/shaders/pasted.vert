#include "glove.vert"
