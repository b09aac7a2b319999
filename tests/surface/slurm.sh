#!/usr/bin/env bash
# slurm.sh FIVEFOLD_LAB runs a toy loop through a stand-in for Slurm that loses a task of each job.
set -euo pipefail

root=$(dirname "$(readlink -f "$0")")/../..
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
printf '#!/bin/sh\n' | tee scancel >squeue
cat >sbatch <<'END'
#!/usr/bin/env bash
while [[ $1 == --* ]]; do
  [[ $1 != --chdir=* ]] || cd "${1#*=}" || exit
  [[ $1 != --array=* ]] || tasks=${1##*-}
  shift
done
if [[ ! -e $2lost ]]; then
  touch "$2lost"
  tasks=$((tasks - 1))
fi
for ((task = 1; task <= tasks; ++task)); do SLURM_ARRAY_TASK_ID=$task sh "$@"; done
END
chmod +x sbatch scancel squeue

folder="it's, \$HOME"
set -x
PATH=$scratch:$PATH "$1" loop "$folder" --slurm 3 --from prior --generations 1 --games 20 \
  --nodes 30 --width 16 --heard 0 --match-games 12 --match-nodes 30
[[ $("$1" export --summary "$folder/games") == *": 20 games"* ]]
[[ $(tail -n 1 "$folder/progress.tsv" | cut -f 1,5) == $'1\t12' ]]

# Above Slurm's default MaxArraySize, cluster/slurm submits several arrays.
cat >sbatch <<'END'
#!/usr/bin/env bash
while [[ $1 == --* ]]; do
  [[ $1 != --array=* ]] || last=${1##*-}
  shift
done
SLURM_ARRAY_TASK_ID=$last "$@"
END
shards=$(PATH=$scratch:$PATH FIVEFOLD_LAB=echo "$root/cluster/slurm" out 2300 match | grep -o '[0-9]\+/2300 ' | tr -d ' ')
[[ $shards == $'1000/2300\n2000/2300\n2300/2300' ]]
[[ $(PATH=$scratch:$PATH FIVEFOLD=echo "$root/cluster/slurm" out 2 prove all.book h8) == *"book prove out/2.book h8 --from all.book --threads 1 --shard 2/2"* ]]
