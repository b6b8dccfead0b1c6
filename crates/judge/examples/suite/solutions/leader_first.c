// 15653: BFS over integer keys on a flat grid. The marble that is ahead rolls first.
#include <stdio.h>

char grid[101];
short queue[2048];
unsigned char depth[128 * 128];
int rows, cols;

int roll(int cell, int step, int other) {
    while (grid[cell + step] != '#' && cell + step != other) {
        cell += step;
        if (grid[cell] == 'O') return 0;
    }
    return cell;
}

int search(int start) {
    int steps[] = {-1, 1, -cols, cols}, head = 0, tail = 0;
    queue[tail++] = start;
    depth[start] = 1;
    while (head != tail) {
        int key = queue[head++];
        for (int d = 0; d < 4; d++) {
            int red = key >> 7, blue = key & 127, step = steps[d];
            if ((red - blue) * step > 0) {
                red = roll(red, step, blue);
                blue = roll(blue, step, red);
            } else {
                blue = roll(blue, step, red);
                red = roll(red, step, blue);
            }
            if (!blue) continue;
            if (!red) return depth[key];
            int next = red << 7 | blue;
            if (depth[next] == 0) {
                depth[next] = depth[key] + 1;
                queue[tail++] = next;
            }
        }
    }
    return -1;
}

int main(void) {
    int red = 0, blue = 0;
    scanf("%d %d", &rows, &cols);
    for (int row = 0; row < rows; row++) scanf("%s", grid + row * cols);
    for (int cell = 0; cell < rows * cols; cell++) {
        if (grid[cell] == 'R') red = cell;
        if (grid[cell] == 'B') blue = cell;
    }
    printf("%d\n", search(red * 128 + blue));
    return 0;
}
