ln -s "$root/exercises" .
