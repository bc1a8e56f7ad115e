addEventListener("DOMContentLoaded",()=>{let e=document.getElementById("too-large"),t=e?.closest("form");!e||!t||t.addEventListener("submit",r=>{let n="";new FormData(t).forEach(o=>{n+=o}),e.hidden=new Blob([n.replace(/\r?\n/g,`\r
`)]).size<=Number(e.dataset.mostBytes),!e.hidden&&(r.preventDefault(),e.scrollIntoView({block:"center"}))})});
