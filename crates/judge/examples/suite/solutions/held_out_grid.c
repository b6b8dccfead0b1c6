// 13460: BFS over copies of the grid, in which the marbles are letters. Tilts alternate in axis.
#include <stdio.h>

struct Node { char grid[10][11]; int row[2], col[2], axis, depth; } queue[2048];
char seen[4096];
int rows, cols;

int roll(struct Node *node, int marble, int d_row, int d_col) {
    int row = node->row[marble], col = node->col[marble];
    node->grid[row][col] = '.';
    while (node->grid[row + d_row][col + d_col] == '.') row += d_row, col += d_col;
    if (node->grid[row + d_row][col + d_col] == 'O') return 1;
    node->grid[row][col] = "RB"[marble];
    node->row[marble] = row, node->col[marble] = col;
    return 0;
}

int search(void) {
    int tail = 1;
    for (int head = 0; head < tail && queue[head].depth < 10; head++) {
        for (int axis = 1; axis <= 2; axis++) {
            if (axis == queue[head].axis) continue;
            for (int sign = -1; sign <= 1; sign += 2) {
                struct Node node = queue[head];
                int d_row = axis == 1 ? sign : 0, d_col = axis == 2 ? sign : 0, fell[2];
                int first = node.row[0] * d_row + node.col[0] * d_col < node.row[1] * d_row + node.col[1] * d_col;
                fell[first] = roll(&node, first, d_row, d_col);
                fell[!first] = roll(&node, !first, d_row, d_col);
                node.axis = axis;
                node.depth++;
                if (fell[1]) continue;
                if (fell[0]) return node.depth;
                int key = 0;
                for (int i = 0; i < 2; i++) key = key * 64 + (node.row[i] - 1) * 8 + node.col[i] - 1;
                if (!seen[key]) queue[tail++] = node;
                seen[key] = 1;
            }
        }
    }
    return -1;
}

int main(void) {
    scanf("%d %d", &rows, &cols);
    for (int row = 0; row < rows; row++) {
        scanf("%s", queue->grid[row]);
        for (int col = 0; col < cols; col++) {
            char tile = queue->grid[row][col];
            if (tile == 'R' || tile == 'B') queue->row[tile == 'B'] = row, queue->col[tile == 'B'] = col;
        }
    }
    printf("%d\n", search());
    return 0;
}
