// Picks three of the empty cells into an array, and counts down as the virus spreads.
import java.io.*;
import java.util.*;

public class Main {
    static int n, m, max;
    static int[][] map;
    static boolean[][] visit;
    static List<int[]> blanks = new ArrayList<>();
    static List<int[]> viruses = new ArrayList<>();
    static int[] pick = new int[3];
    static int[][] deltas = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        StringTokenizer st = new StringTokenizer(br.readLine());
        n = Integer.parseInt(st.nextToken());
        m = Integer.parseInt(st.nextToken());
        map = new int[n][m];
        for (int i = 0; i < n; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < m; j++) {
                map[i][j] = Integer.parseInt(st.nextToken());
                if (map[i][j] == 0) blanks.add(new int[] {i, j});
                else if (map[i][j] == 2) viruses.add(new int[] {i, j});
            }
        }
        comb(0, 0);
        bw.write(max + "\n");
        bw.flush();
    }

    static void comb(int cnt, int start) {
        if (cnt == 3) {
            visit = new boolean[n][m];
            for (int p : pick) visit[blanks.get(p)[0]][blanks.get(p)[1]] = true;
            int safe = blanks.size() - 3;
            for (int[] v : viruses) safe -= spread(v[0], v[1]);
            if (safe > max) max = safe;
            return;
        }
        for (int i = start; i < blanks.size(); i++) {
            pick[cnt] = i;
            comb(cnt + 1, i + 1);
        }
    }

    static int spread(int x, int y) {
        int infected = 0;
        for (int[] d : deltas) {
            int nx = x + d[0];
            int ny = y + d[1];
            if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
            if (visit[nx][ny] || map[nx][ny] != 0) continue;
            visit[nx][ny] = true;
            infected += 1 + spread(nx, ny);
        }
        return infected;
    }
}
