// Keeps the chosen turn in view in a long conversation's list.

const chosen = document.querySelector(".turns [aria-current]");
chosen.parentElement.scrollTop = chosen.offsetTop - chosen.parentElement.clientHeight / 2;
